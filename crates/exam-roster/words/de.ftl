language-tag = de
default-title = Sitzordnung zur Prüfung
fingerprint = Plan { $code }

## Taking attendance on the screen

