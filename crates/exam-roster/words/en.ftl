language-tag = en
default-title = Exam seating
fingerprint = Seating { $code }

## Taking attendance on the screen

roll-open = Take attendance
roll-needs-sitting = Pick a sitting to take attendance.
roll-room = Room
roll-choose-room = Choose your room
roll-close = Close
roll-find = Find in this room
roll-tick-all = Tick everybody
roll-clear = Clear the ticks
roll-only-unticked = Only those not ticked ({ $count })
roll-nobody = Nobody.
roll-count = { $count } of { $total } here
roll-save = Save the file
roll-saved = Send the file from your downloads to the exam office.
roll-changed = The ticks have changed. Save again, and send only the newest file.
roll-not-kept = This browser will not keep the ticks. Save the file before you leave this page.
roll-ask-tick-all =
    { $count ->
        [one] One student is not ticked. Tick them as well?
       *[other] { $count } students are not ticked. Tick them as well?
    }
roll-ask-clear =
    { $count ->
        [one] Clear the one tick of this room?
       *[other] Clear all { $count } ticks of this room?
    }
roll-ask-all-absent = Nobody is ticked. The file will report everybody in this room as absent.
roll-all-absent = Report all as absent
roll-cancel = Cancel
