language-tag = de
default-title = Sitzordnung zur Prüfung
fingerprint = Plan { $code }

## Taking attendance on the screen

roll-open = Anwesenheit erfassen
roll-needs-sitting = Wählen Sie einen Termin, um die Anwesenheit zu erfassen.
roll-room = Raum
roll-choose-room = Raum wählen
roll-close = Schließen
roll-find = In diesem Raum suchen
roll-tick-all = Alle abhaken
roll-clear = Haken löschen
roll-only-unticked = Nur nicht Abgehakte ({ $count })
roll-nobody = Niemand.
roll-count = { $count } von { $total } anwesend
roll-save = Datei speichern
roll-saved = Senden Sie die heruntergeladene Datei an das Prüfungsamt.
roll-changed = Die Haken haben sich geändert. Speichern Sie erneut und senden Sie nur die neueste Datei.
roll-not-kept = Dieser Browser behält die Haken nicht. Speichern Sie die Datei, bevor Sie die Seite verlassen.
roll-ask-tick-all =
    { $count ->
        [one] Eine Person ist nicht abgehakt. Auch sie abhaken?
       *[other] { $count } Personen sind nicht abgehakt. Auch sie abhaken?
    }
roll-ask-clear =
    { $count ->
        [one] Den einen Haken in diesem Raum löschen?
       *[other] Alle { $count } Haken in diesem Raum löschen?
    }
roll-ask-all-absent = Niemand ist abgehakt. Die Datei meldet dann alle in diesem Raum als abwesend.
roll-all-absent = Alle als abwesend melden
roll-cancel = Abbrechen
