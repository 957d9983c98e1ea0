language-tag = ko
default-title = 시험 좌석 배치
fingerprint = 배치 코드 { $code }

## Taking attendance on the screen

