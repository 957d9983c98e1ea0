### The words of the packet and the students' page, in Fluent: https://projectfluent.org
###
### To translate them, copy this file, change what follows each `=`, and give the copy to --lang.
### Keep every key, and show each variable such as { $room } once. Only $count chooses a plural form.

# The language of this file, such as fr or pt-BR. It decides the plural forms.
language-tag = en

## Everywhere

# The title of an exam that was given none.
default-title = Exam seating
# $code, such as 7F3A-92C1, changes whenever the seating does.
fingerprint = Seating { $code }
page-number = { $sheet }, page { $page } of { $pages }
all-rooms = All rooms
spare-seat = Spare seat
no-seat = no seat
no-course = No course
room-and-seat = { $room }, seat { $seat }
# $first is all items but the last, with commas between them.
list-and = { $first } and { $last }
id-ends-in = ID ends in { $part }
id-starts-with = ID starts with { $part }
# $note is id-ends-in, or nothing.
no-name = (no name) { $note }

## Needs and wishes. Other tags are shown as they were typed.

tag-front = front
tag-back = back
tag-aisle = aisle
# A desk for a left-handed student.
tag-left = left
tag-accessible = accessible
tag-wheelchair = wheelchair
tag-extra-time = extra-time
tag-quiet = quiet
tag-not = !{ $tag }
tag-or = { $first }|{ $last }

## The kinds of sheet

sheet-overview = Overview
sheet-timetable = Timetable
sheet-papers-by-course = Papers by course
sheet-class-list = Class list
sheet-door-sign = Door sign
sheet-door-list = Door list
sheet-chart = Chart
sheet-sign-in = Sign-in list
sheet-attendance = Attendance sheet
sheet-papers = Papers to bring
sheet-desk-cards = Desk cards

## Headings of columns, which are best kept short

column-name = Name
column-names = Names
column-id = ID
column-id-ending = ID ends in
column-room = Room
column-seat = Seat
column-seats = Seats
column-course = Course
column-courses = Courses
# The version of the paper, such as A or B.
column-version = Version
column-versions = Versions
# Above the boxes to tick.
column-here = Here
column-signature = Signature
column-students = Students
column-present = Present
# The number of answer scripts that were handed in.
column-scripts = Scripts
column-proctor = Proctor
column-spare = Spare
column-papers = Papers
column-bring = Bring
column-collected = Collected
column-given-to = Given to
column-needs = Needs
column-sitting = Sitting
column-fingerprint = Seating
column-seated = Students seated
column-copying = Pairs who can copy
column-not-apart = Pairs not apart
column-wishes = Wishes met
# The number from which the seats were drawn.
column-seed = Seed
column-what = What
column-who = Who
column-why = Why
column-remark = Remark

## Captions of tables

caption-rooms = Rooms
caption-seating = The seating
caption-findings = To look into
caption-to-tell = Tell these students their seat yourself: the students’ page does not have it
caption-students-by-room = Students in each room
caption-papers-by-room = Papers for each room
caption-part = { $caption }, part { $part } of { $parts }
caption-by-id = In the order of IDs
caption-papers = Papers
caption-spare-seats = Spare seats, for latecomers
caption-needs = Needs, for the staff only

## The overview, and the counts of papers

room-places =
    { $count ->
        [one] { $count } numbered place
       *[other] { $count } numbered places
    }
# $rule is one of the six that follow. It says which seats are too close to each other.
room-seats =
    { $count ->
        [one] { $count } seat, rule { $rule }
       *[other] { $count } seats, rule { $rule }
    }
rule-classic = classic
rule-sides = sides
rule-cross = cross
rule-around = around
rule-distance = distance={ $distance }
rule-offsets = offsets={ $offsets }
room-private = private: on no public list
room-only-spare = spare seats only
room-only-exceptions = exceptions only
room-courses =
    { $count ->
        [one] { $count } course
       *[other] { $count } courses
    }
part-of-total = { $part } of { $total }
reason-private = private room
reason-no-name = no name
reason-no-id = no ID
papers-of-version = { $count } of { $version }
papers-all-versions = All
papers-no-version = none
papers-all-courses = All courses
papers-spare = Spare seats, any course

## What is wrong with a seating. $who, $first and $last are one of the first two messages.

# $seat is a label, or seat-in-room.
student-on-seat = { $student } on { $seat }
spare-on-seat = the spare seat { $seat }
seat-in-room = { $seat } in { $room }
unnamed-student = a student
finding-unseated = { $student } has no seat
finding-shared-seat = { $first } and { $last } have the same seat
finding-broken-seat = { $who } has a broken seat
finding-pins-only = { $who } has a seat that only a pin may use
finding-reserved-seat = { $who } has a seat that is reserved for `{ $need }`
finding-need = { $who } needs `{ $need }`
finding-pin = { $who } is pinned elsewhere
finding-version = { $who } must get version { $version }
finding-over-limit =
    { $count ->
        [one] { $room } has { $count } seat in use, and its limit is { $limit }
       *[other] { $room } has { $count } seats in use, and its limit is { $limit }
    }
finding-courses =
    { $count ->
        [one] { $room } has { $count } course, and a room may have { $limit }
       *[other] { $room } has { $count } courses, and a room may have { $limit }
    }
finding-room = { $who } is not in one of their rooms
finding-rows = too few rows are empty between { $first } and { $last }
finding-out-of-run = { $who } is in a different room from their part of the class
topic-problem = Problem
topic-exception = Exception
topic-copying = Can copy
topic-not-apart = Not apart
topic-wish = Wish not met
topic-same-version = Same version
topic-course = Course

## Charts

chart-description = Seating chart
chart-front = FRONT
# $arrow is ↑ or ↓.
chart-further-back = { $arrow } The front is this way. These seats lie further back.
# It is also written downwards, a letter to a line.
chart-aisle = AISLE
chart-key-map = Where page { $page } lies in the room
chart-versions = Each seat’s version follows its label.
chart-more-remarks = More remarks follow the chart.
remark-prefers = { $seat } { $student } prefers { $wish }
remark-avoids = { $seat } { $student } avoids { $wish }
# $number, such as #3, stands for the course on the seats.
remark-course = { $number } is { $course }
legend-taken = taken
legend-copying = can copy
legend-not-apart = not apart
legend-spare = spare
legend-empty = stays empty
legend-reserved = reserved
legend-broken = broken

## Door signs and desk cards

# A range of names or IDs, and the same on two lines.
range = { $first } to { $last }
range-upper-line = { $first }
range-lower-line = to { $last }
door-advice = Find your seat on the door list.
door-shared-range = Other rooms share this range. Check the door list.
door-shared-course = A course with * also sits in other rooms. Check the door list.
card-version = Version { $version }

## The packet on the screen

whole-exam = Whole exam
whole-sitting = Whole sitting
whole-period = Whole period
sitting-label = Sitting
sitting-blocked =
    The sittings need scripts, which are blocked here. Save the file and open it in a web browser.
sitting-failed = This browser cannot open that sitting. Try a newer one.
search-packet = Find a name, ID or seat
search-results = Matches
search-nobody = Nobody matches.
search-count =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
chosen-close = Close
chosen-is-here = Here
chosen-version = version { $version }
chosen-needs = needs { $needs }
chosen-around = Who sits around them
chosen-nobody-around = Nobody.
direction-front-left = front left
direction-front = in front
direction-front-right = front right
direction-left = left
direction-right = right
direction-behind-left = behind left
direction-behind = behind
direction-behind-right = behind right
print-sheets =
    { $count ->
        [one] Print { $count } sheet
       *[other] Print { $count } sheets
    }
print-this-room = Print this room
picker-heading = Rooms and sheets to print
picker-rooms = Rooms
picker-all-rooms = All rooms
picker-no-rooms = No rooms
picker-sheets = Sheets
picker-all-sheets = All sheets
picker-no-sheets = No sheets
picker-paper = The sheets fit A4 and Letter, in landscape and at full size.

## The students' page

students-title = { $title }: find your seat
students-blocked =
    This page needs scripts to look up your seat, and they are blocked here, as in the preview of a
    mail app or a course site. Save the file and open it in a web browser, or turn on JavaScript. If
    that does not help, ask the course staff.
students-whole-id = Your whole ID
students-look-up = Find my seat
students-not-found =
    No seat is listed for this ID. Check that you typed all of it. Some seats are sent separately,
    so look for a message or ask the course staff.
students-name = Your name
students-id-or-ending =
    { $count ->
        [one] Your ID, or its last { $count } digit
       *[other] Your ID, or its last { $count } digits
    }
students-id-ending = ID ending in { $part }
students-choose =
    { $count ->
        [one] { $count } match. Choose yourself from the list, or type more.
       *[other] { $count } matches. Choose yourself from the list, or type more.
    }
students-sent-separately =
    Some seats are sent separately. If you cannot find yourself, look for a message or ask the
    course staff.
students-list = The whole list
students-show-list = Show the whole list
students-hide-list = Hide the whole list
answer-your-seat = Your seat
answer-your-exams = Your exams
answer-room-label = Room
answer-seat-label = Seat
answer-no-seat = You have no seat yet. Please ask the course staff.
answer-unlisted =
    An exam of yours that is not listed here still takes place. Some seats are sent separately, so
    look for a message or ask the course staff.
map-button = Map
map-for-course = Map for { $course }
map-of-room = Map of { $room }
map-front = Front of { $room }
map-close-up = The seats around yours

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
        [1] One student is not ticked. Tick them as well?
       *[other] { $count } students are not ticked. Tick them as well?
    }
roll-ask-clear =
    { $count ->
        [1] Clear the one tick of this room?
       *[other] Clear all { $count } ticks of this room?
    }
roll-ask-all-absent = Nobody is ticked. The file will report everybody in this room as absent.
roll-all-absent = Report all as absent
roll-cancel = Cancel
