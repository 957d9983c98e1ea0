### The German words, written by a model. The comments in en.ftl explain the messages.

language-tag = de

## Everywhere

default-title = Sitzordnung zur Prüfung
fingerprint = Plan-Nr. { $code }
page-number = { $sheet }, Seite { $page } von { $pages }
all-rooms = Alle Räume
spare-seat = Reserveplatz
no-seat = kein Platz
no-course = Ohne Fach
room-and-seat = { $room }, Platz { $seat }
list-and = { $first } und { $last }
id-ends-in = Matr.-Nr. endet auf { $part }
id-starts-with = Matr.-Nr. beginnt mit { $part }
no-name = (ohne Namen) { $note }

## Needs and wishes

tag-front = erste Reihe
tag-back = letzte Reihe
tag-aisle = am Gang
tag-left = für Linkshänder
tag-accessible = barrierefrei
tag-wheelchair = Rollstuhlplatz
tag-extra-time = Zeitverlängerung
tag-quiet = ruhige Umgebung
tag-not = nicht { $tag }
tag-or = { $first } oder { $last }

## The kinds of sheet

sheet-overview = Übersicht
sheet-timetable = Prüfungsplan
sheet-papers-by-course = Klausuren nach Fach
sheet-class-list = Gesamtliste
sheet-door-sign = Türschild
sheet-door-list = Türliste
sheet-chart = Sitzplan
sheet-sign-in = Anwesenheitsliste
sheet-attendance = Teilnahmeliste je Fach
sheet-papers = Mitzubringende Klausuren
sheet-desk-cards = Platzkarten

## Headings of columns, which are best kept short

column-name = Name
column-names = Namen
column-id = Matr.-Nr.
column-id-ending = Matr.-Nr. endet auf
column-room = Raum
column-seat = Platz
column-seats = Plätze
column-course = Fach
column-courses = Fächer
column-version = Variante
column-versions = Varianten
column-here = Anw.
column-signature = Unterschrift
column-students = Prüflinge
column-present = Anwesend
column-scripts = Abgaben
column-proctor = Aufsicht
column-spare = Reserve
column-papers = Klausuren
column-bring = Anzahl
column-collected = Eingesammelt
column-given-to = Vergeben an
column-needs = Bedarf
column-sitting = Termin
column-fingerprint = Plan-Nr.
column-seated = Prüflinge mit Platz
column-copying = Paare, die abschreiben können
column-not-apart = Nicht getrennte Paare
column-wishes = Erfüllte Wünsche
column-seed = Startwert der Auslosung
column-what = Art
column-who = Wer
column-why = Grund
column-remark = Hinweis

## Captions of tables

caption-rooms = Räume
caption-seating = Die Sitzordnung
caption-findings = Zu prüfen
caption-to-tell =
    Bitte persönlich benachrichtigen: Diese Plätze stehen nicht auf der Seite für Studierende
caption-students-by-room = Prüflinge je Raum
caption-papers-by-room = Klausuren je Raum
caption-part = { $caption }, Teil { $part } von { $parts }
caption-by-id = Nach Matrikelnummer
caption-papers = Klausuren
caption-spare-seats = Reserveplätze für Nachzügler
caption-needs = Besonderer Bedarf, nur für die Aufsicht

## The overview, and the counts of papers

room-places =
    { $count ->
        [one] { $count } nummerierter Platz
       *[other] { $count } nummerierte Plätze
    }
room-seats =
    { $count ->
        [one] { $count } Platz, { $rule }
       *[other] { $count } Plätze, { $rule }
    }
rule-classic = seitlich und diagonal frei
rule-sides = seitlich frei
rule-cross = seitlich, vorn und hinten frei
rule-around = ringsum frei
rule-distance = Mindestabstand { $distance }
rule-offsets = freie Nachbarplätze (Reihe, Platz): { $offsets }
room-private = vertraulich: auf keinem Aushang
room-only-spare = nur Reserveplätze
room-only-exceptions = nur Ausnahmen
room-courses =
    { $count ->
        [one] { $count } Fach
       *[other] { $count } Fächer
    }
part-of-total = { $part } von { $total }
reason-private = vertraulicher Raum
reason-no-name = kein Name
reason-no-id = keine Matr.-Nr.
papers-of-version = { $count } × Var. { $version }
papers-all-versions = Alle
papers-no-version = ohne
papers-all-courses = Alle Fächer
papers-spare = Reserveplätze, fachunabhängig

## What is wrong with a seating

student-on-seat = { $student } auf { $seat }
spare-on-seat = Reserveplatz { $seat }
seat-in-room = { $seat } ({ $room })
unnamed-student = eine Person ohne Namen
finding-unseated = { $student } hat keinen Platz
finding-shared-seat = { $first } und { $last } haben denselben Platz
finding-broken-seat = { $who }: Der Platz ist defekt
finding-pins-only = { $who }: Der Platz ist festen Zuweisungen vorbehalten
finding-reserved-seat = { $who }: Der Platz ist für „{ $need }“ reserviert
finding-need = { $who } benötigt „{ $need }“
finding-pin = { $who } ist fest einem anderen Platz zugewiesen
finding-version = { $who } muss Variante { $version } erhalten
finding-over-limit =
    { $count ->
        [one] { $room }: { $count } Platz ist belegt, die Obergrenze ist { $limit }
       *[other] { $room }: { $count } Plätze sind belegt, die Obergrenze ist { $limit }
    }
finding-courses =
    { $count ->
        [one] { $room } hat { $count } Fach, die Obergrenze je Raum ist { $limit }
       *[other] { $room } hat { $count } Fächer, die Obergrenze je Raum ist { $limit }
    }
finding-room = { $who } sitzt in keinem der vorgesehenen Räume
finding-rows = Zwischen { $first } und { $last } sind zu wenige Reihen frei
finding-out-of-run = { $who } sitzt nicht in dem Raum, der nach der Listenreihenfolge vorgesehen ist
topic-problem = Fehler
topic-exception = Ausnahme
topic-copying = Abschreiben möglich
topic-not-apart = Nicht getrennt
topic-wish = Wunsch nicht erfüllt
topic-same-version = Gleiche Variante
topic-course = Fach

## Charts

chart-description = Sitzplan
chart-front = VORN
chart-further-back = { $arrow } In dieser Richtung ist vorn. Die Plätze hier liegen weiter hinten.
chart-aisle = GANG
chart-key-map = Lage von Seite { $page } im Raum
chart-versions = Hinter der Platznummer steht die Variante.
chart-more-remarks = Weitere Hinweise stehen nach dem Sitzplan.
remark-prefers = { $seat } { $student } wünscht „{ $wish }“
remark-avoids = { $seat } { $student } möchte „{ $wish }“ meiden
remark-course = { $number } ist { $course }
legend-taken = belegt
legend-copying = Abschreiben möglich
legend-not-apart = nicht getrennt
legend-spare = Reserve
legend-empty = bleibt frei
legend-reserved = reserviert
legend-broken = defekt

## Door signs and desk cards

range = { $first } bis { $last }
range-upper-line = { $first }
range-lower-line = bis { $last }
door-advice = Ihren Platz finden Sie auf der Türliste.
door-shared-range = Einige dieser Prüflinge schreiben in einem anderen Raum. Bitte beachten Sie die Türliste.
door-shared-course = Fächer mit * werden auch in anderen Räumen geprüft. Bitte beachten Sie die Türliste.
card-version = Variante { $version }

## The packet on the screen

whole-exam = Gesamte Prüfung
whole-sitting = Gesamter Termin
whole-period = Gesamter Prüfungszeitraum
sitting-label = Termin
sitting-blocked =
    Für die Termine sind Skripte nötig, die hier gesperrt sind. Speichern Sie die Datei und öffnen
    Sie sie in einem Browser.
sitting-failed = Dieser Browser kann den Termin nicht öffnen. Verwenden Sie einen neueren.
search-packet = Name, Matr.-Nr. oder Platz suchen
search-results = Treffer
search-nobody = Keine Treffer.
search-count = { $count } Treffer
chosen-close = Schließen
chosen-is-here = Anwesend
chosen-version = Variante { $version }
chosen-needs = Bedarf: { $needs }
chosen-around = Wer in der Nähe sitzt
chosen-nobody-around = Niemand.
direction-front-left = vorn links
direction-front = davor
direction-front-right = vorn rechts
direction-left = links
direction-right = rechts
direction-behind-left = hinten links
direction-behind = dahinter
direction-behind-right = hinten rechts
print-sheets =
    { $count ->
        [one] { $count } Seite drucken
       *[other] { $count } Seiten drucken
    }
print-this-room = Diesen Raum drucken
picker-heading = Auswahl für den Druck
picker-rooms = Räume
picker-all-rooms = Alle Räume
picker-no-rooms = Keine Räume
picker-sheets = Unterlagen
picker-all-sheets = Alle Unterlagen
picker-no-sheets = Keine Unterlagen
picker-paper = Die Seiten passen im Querformat und in Originalgröße auf A4 und US-Letter.

## The students' page

students-title = { $title }: Platz finden
students-blocked =
    Für die Platzsuche braucht diese Seite Skripte. Sie sind hier gesperrt, etwa in der Vorschau
    eines Mailprogramms oder einer Lernplattform. Speichern Sie die Datei und öffnen Sie sie in
    einem Browser, oder schalten Sie JavaScript ein. Wenn das nicht hilft, wenden Sie sich an die
    Prüfungsleitung.
students-whole-id = Ihre vollständige Matrikelnummer
students-look-up = Platz finden
students-not-found =
    Zu dieser Matrikelnummer ist kein Platz eingetragen. Prüfen Sie, ob Sie sie vollständig
    eingegeben haben. Manche Plätze werden gesondert mitgeteilt. Sehen Sie in Ihren Nachrichten nach
    oder fragen Sie die Prüfungsleitung.
students-name = Ihr Name
students-id-or-ending =
    { $count ->
        [one] Ihre Matrikelnummer oder deren letzte Stelle
       *[other] Ihre Matrikelnummer oder deren letzte { $count } Stellen
    }
students-id-ending = Matrikelnummer endet auf { $part }
students-choose = { $count } Treffer. Wählen Sie Ihren Eintrag aus der Liste oder tippen Sie weiter.
students-sent-separately =
    Manche Plätze werden gesondert mitgeteilt. Wenn Ihr Eintrag fehlt, sehen Sie in Ihren
    Nachrichten nach oder fragen Sie die Prüfungsleitung.
students-list = Die ganze Liste
students-show-list = Ganze Liste anzeigen
students-hide-list = Ganze Liste ausblenden
answer-your-seat = Ihr Platz
answer-your-exams = Ihre Prüfungen
answer-room-label = Raum
answer-seat-label = Platz
answer-no-seat = Sie haben noch keinen Platz. Bitte wenden Sie sich an die Prüfungsleitung.
answer-unlisted =
    Ihre Prüfungen finden auch dann statt, wenn sie hier nicht aufgeführt sind. Manche Plätze werden
    gesondert mitgeteilt. Sehen Sie in Ihren Nachrichten nach oder fragen Sie die Prüfungsleitung.
map-button = Plan
map-for-course = Plan für { $course }
map-of-room = Plan von { $room }
map-front = { $room }: vorn
map-close-up = Plätze in Ihrer Nähe

## Taking attendance on the screen

roll-open = Anwesenheit erfassen
roll-needs-sitting = Wählen Sie einen Termin, um die Anwesenheit zu erfassen.
roll-room = Raum
roll-choose-room = Raum wählen
roll-close = Schließen
roll-find = In diesem Raum suchen
roll-tick-all = Alle abhaken
roll-clear = Haken löschen
roll-only-unticked = Nur ohne Haken ({ $count })
roll-nobody = Niemand.
roll-count = { $count } von { $total } anwesend
roll-save = Datei speichern
roll-saved = Senden Sie die heruntergeladene Datei an das Prüfungsamt.
roll-changed = Die Haken haben sich geändert. Speichern Sie erneut und senden Sie nur die neueste Datei.
roll-not-kept = Dieser Browser behält die Haken nicht. Speichern Sie die Datei, bevor Sie die Seite verlassen.
roll-ask-tick-all =
    { $count ->
        [1] Eine Person ist nicht abgehakt. Ebenfalls abhaken?
       *[other] { $count } Personen sind nicht abgehakt. Ebenfalls abhaken?
    }
roll-ask-clear =
    { $count ->
        [1] Den einen Haken in diesem Raum löschen?
       *[other] Alle { $count } Haken in diesem Raum löschen?
    }
roll-ask-all-absent = Niemand ist abgehakt. Die Datei meldet dann alle in diesem Raum als abwesend.
roll-all-absent = Alle als abwesend melden
roll-cancel = Abbrechen
