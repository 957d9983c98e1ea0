language-tag = en
default-title = Exam seating
fingerprint = Seating { $code }

## Taking attendance on the screen

