### The Korean words, written by a model. The comments in en.ftl explain the messages.

language-tag = ko

## Everywhere

default-title = 시험 좌석 배치
fingerprint = 배치 번호 { $code }
page-number = { $sheet }, { $page }/{ $pages } 페이지
all-rooms = 전체 고사실
spare-seat = 예비 좌석
no-seat = 좌석 미배정
no-course = 과목 없음
room-and-seat = { $room }, 좌석 { $seat }
list-and = { $first }, { $last }
id-ends-in = 학번 끝자리 { $part }
id-starts-with = 학번 앞자리 { $part }
no-name = (이름 없음) { $note }

## Needs and wishes

tag-front = 맨 앞줄
tag-back = 맨 뒷줄
tag-aisle = 통로 쪽
tag-left = 왼손잡이용
tag-accessible = 이동 편의
tag-wheelchair = 휠체어
tag-extra-time = 시간 연장
tag-quiet = 조용한 환경
tag-not = { $tag } 제외
tag-or = { $first } 또는 { $last }

## The kinds of sheet

sheet-overview = 총괄표
sheet-timetable = 시험 시간표
sheet-papers-by-course = 과목별 시험지 수량
sheet-class-list = 전체 응시자 명단
sheet-door-sign = 고사실 안내문
sheet-door-list = 게시용 명단
sheet-chart = 좌석 배치도
sheet-sign-in = 응시자 확인 명부
sheet-attendance = 과목별 출석부
sheet-papers = 준비할 시험지
sheet-desk-cards = 좌석표

## Headings of columns, which are best kept short

column-name = 성명
column-names = 성명 범위
column-id = 학번
column-id-ending = 학번 끝자리
column-room = 고사실
column-seat = 좌석
column-seats = 좌석
column-course = 과목
column-courses = 과목
column-version = 유형
column-versions = 유형별 수량
column-here = 출석
column-signature = 서명
column-students = 인원
column-present = 응시 인원
column-scripts = 답안지 수
column-proctor = 감독관
column-spare = 예비
column-papers = 시험지
column-bring = 준비 수량
column-collected = 회수 수량
column-given-to = 배정한 학생
column-needs = 지원 사항
column-sitting = 시험 일시
column-fingerprint = 배치 번호
column-seated = 배정된 인원
column-copying = 답안 노출 우려 (쌍)
column-not-apart = 분리 배치 미충족 (쌍)
column-wishes = 반영된 희망 사항
column-seed = 난수 시드
column-what = 구분
column-who = 대상
column-why = 사유
column-remark = 비고

## Captions of tables

caption-rooms = 고사실 현황
caption-seating = 배치 결과
caption-findings = 확인할 사항
caption-to-tell = 개별 안내 대상: 아래 학생의 좌석은 학생용 페이지에 나오지 않습니다
caption-students-by-room = 고사실별 인원
caption-papers-by-room = 고사실별 시험지 수량
caption-part = { $caption } ({ $part }/{ $parts })
caption-by-id = 학번순
caption-papers = 시험지
caption-spare-seats = 예비 좌석 (추가 응시자용)
caption-needs = 지원 사항 (감독관만 열람)

## The overview, and the counts of papers

room-places = 번호제 좌석 { $count }석
room-seats = { $count }석, { $rule }
rule-classic = 좌우와 대각선 비움
rule-sides = 좌우 비움
rule-cross = 앞뒤와 좌우 비움
rule-around = 주위 모두 비움
rule-distance = 최소 간격 { $distance }
rule-offsets = 비우는 위치 { $offsets }
room-private = 비공개: 게시용 명단에서 제외
room-only-spare = 예비 좌석만 있음
room-only-exceptions = 예외 배정만 있음
room-courses = { $count }개 과목
part-of-total = { $part } / { $total }
reason-private = 비공개 고사실
reason-no-name = 이름 없음
reason-no-id = 학번 없음
papers-of-version = { $version }: { $count }부
papers-all-versions = 합계
papers-no-version = 미지정
papers-all-courses = 전체 과목
papers-spare = 예비 좌석 (과목 무관)

## What is wrong with a seating

student-on-seat = { $seat } 좌석의 { $student }
spare-on-seat = 예비 좌석 { $seat }
seat-in-room = { $room } { $seat }
unnamed-student = 이름 없는 학생
finding-unseated = { $student }: 배정된 좌석이 없습니다
finding-shared-seat = { $first }, { $last }: 같은 좌석에 배정되었습니다
finding-broken-seat = { $who }: 사용할 수 없는 좌석에 배정되었습니다
finding-pins-only = { $who }: 직접 지정해야만 쓸 수 있는 좌석입니다
finding-reserved-seat = { $who }: ‘{ $need }’ 전용 좌석입니다
finding-need = { $who }: ‘{ $need }’ 조건에 맞는 좌석이 필요합니다
finding-pin = { $who }: 다른 좌석이 지정되어 있습니다
finding-version = { $who }: 받아야 할 시험지는 { $version }입니다
finding-over-limit = { $room }: 정원은 { $limit }명인데 { $count }석이 배정되었습니다
finding-courses = { $room }: 최대 { $limit }개 과목인데 { $count }개 과목이 배정되었습니다
finding-room = { $who }: 지정되지 않은 고사실에 배정되었습니다
finding-rows = { $first }, { $last }: 사이에 비운 줄이 부족합니다
finding-out-of-run = { $who }: 명단 순서와 다른 고사실에 배정되었습니다
topic-problem = 오류
topic-exception = 예외
topic-copying = 답안 노출 우려
topic-not-apart = 분리 배치 미충족
topic-wish = 희망 미반영
topic-same-version = 같은 유형
topic-course = 과목

## Charts

chart-description = 좌석 배치도
chart-front = 앞 (교단)
chart-further-back = { $arrow } 이쪽이 앞입니다. 이 좌석들은 더 뒤쪽에 있습니다.
chart-aisle = 통로
chart-key-map = { $page }페이지에 실린 구역의 고사실 내 위치
chart-versions = 좌석 번호 뒤의 표시는 시험지 유형입니다.
chart-more-remarks = 나머지 비고는 배치도 다음 페이지에 있습니다.
remark-prefers = { $seat } { $student }, { $wish } 희망
remark-avoids = { $seat } { $student }, { $wish } 기피
remark-course = { $number } = { $course }
legend-taken = 배정
legend-copying = 답안 노출 우려
legend-not-apart = 분리 배치 미충족
legend-spare = 예비
legend-empty = 비워 둠
legend-reserved = 전용석
legend-broken = 사용 불가

## Door signs and desk cards

range = { $first } ~ { $last }
range-upper-line = { $first }부터
range-lower-line = { $last }까지
door-advice = 게시된 명단에서 본인의 좌석을 확인하세요.
door-shared-range = 이 범위의 일부 학생은 다른 고사실에서 응시합니다. 게시된 명단을 확인하세요.
door-shared-course = * 표시 과목의 일부 학생은 다른 고사실에서 응시합니다. 게시된 명단을 확인하세요.
card-version = 시험지 { $version }

## The packet on the screen

whole-exam = 시험 전체
whole-sitting = 해당 교시 전체
whole-period = 시험 기간 전체
sitting-label = 시험 일시
sitting-blocked =
    시험 일시를 고르려면 스크립트가 필요한데 여기서는 차단되어 있습니다. 파일을 저장한 뒤 웹
    브라우저에서 여세요.
sitting-failed = 이 브라우저에서는 해당 교시를 열 수 없습니다. 최신 브라우저를 사용하세요.
search-packet = 이름, 학번 또는 좌석 검색
search-results = 검색 결과
search-nobody = 일치하는 사람이 없습니다.
search-count = 검색 결과 { $count }건
chosen-close = 닫기
chosen-is-here = 출석
chosen-version = 시험지 { $version }
chosen-needs = 지원 사항: { $needs }
chosen-around = 주변 좌석의 응시자
chosen-nobody-around = 없습니다.
direction-front-left = 왼쪽 앞
direction-front = 앞
direction-front-right = 오른쪽 앞
direction-left = 왼쪽
direction-right = 오른쪽
direction-behind-left = 왼쪽 뒤
direction-behind = 뒤
direction-behind-right = 오른쪽 뒤
print-sheets = { $count }장 인쇄
print-this-room = 이 고사실 인쇄
picker-heading = 인쇄할 고사실과 서식
picker-rooms = 고사실
picker-all-rooms = 고사실 모두 선택
picker-no-rooms = 고사실 모두 해제
picker-sheets = 서식
picker-all-sheets = 서식 모두 선택
picker-no-sheets = 서식 모두 해제
picker-paper = A4 또는 레터 용지에 가로 방향, 실제 크기로 인쇄하세요.

## The students' page

students-title = { $title }: 내 좌석 찾기
students-blocked =
    좌석을 조회하려면 스크립트가 필요한데, 메일 앱이나 강의 사이트의 미리 보기처럼 여기서는 차단되어
    있습니다. 파일을 저장한 뒤 웹 브라우저에서 열거나 자바스크립트를 켜 주세요. 그래도 안 되면 과목
    담당자에게 문의하세요.
students-whole-id = 학번 (전체 입력)
students-look-up = 좌석 조회
students-not-found =
    이 학번으로 조회되는 좌석이 없습니다. 학번 전체를 입력했는지 확인하세요. 일부 좌석은 개별
    안내되므로 받은 메시지를 확인하거나 과목 담당자에게 문의하세요.
students-name = 이름
students-id-or-ending = 학번 또는 학번 끝 { $count }자리
students-id-ending = 학번 끝자리 { $part }
students-choose = 검색 결과 { $count }건. 목록에서 본인을 선택하거나 더 입력하세요.
students-sent-separately =
    일부 좌석은 개별 안내됩니다. 명단에 없으면 받은 메시지를 확인하거나 과목 담당자에게 문의하세요.
students-list = 전체 명단
students-show-list = 전체 명단 보기
students-hide-list = 전체 명단 숨기기
answer-your-seat = 내 좌석
answer-your-exams = 내 시험 일정
answer-room-label = 고사실
answer-seat-label = 좌석
answer-no-seat = 아직 좌석이 배정되지 않았습니다. 과목 담당자에게 문의하세요.
answer-unlisted =
    여기에 나오지 않는 시험도 예정대로 치러집니다. 일부 좌석은 개별 안내되므로 받은 메시지를
    확인하거나 과목 담당자에게 문의하세요.
map-button = 배치도
map-for-course = { $course } 배치도
map-of-room = { $room } 배치도
map-front = { $room } 앞쪽 (교단)
map-close-up = 내 주변 좌석

## Taking attendance on the screen

roll-open = 출석 확인
roll-needs-sitting = 출석을 확인하려면 시험 일시를 선택하세요.
roll-room = 고사실
roll-choose-room = 고사실을 선택하세요
roll-close = 닫기
roll-find = 이 고사실에서 찾기
roll-tick-all = 모두 출석 표시
roll-clear = 표시 모두 지우기
roll-only-unticked = 미확인 학생만 보기 ({ $count }명)
roll-nobody = 해당하는 학생이 없습니다.
roll-count = { $total }명 중 { $count }명 출석
roll-save = 파일 저장
roll-saved = 다운로드한 파일을 시험 담당 부서에 보내 주세요.
roll-changed = 출석 표시가 바뀌었습니다. 다시 저장하고 가장 최근 파일만 보내 주세요.
roll-not-kept = 이 브라우저에는 출석 표시가 보관되지 않습니다. 페이지를 나가기 전에 파일을 저장하세요.
roll-ask-tick-all = 아직 확인하지 않은 { $count }명도 출석으로 표시할까요?
roll-ask-clear = 이 고사실의 출석 표시 { $count }개를 모두 지울까요?
roll-ask-all-absent = 출석으로 표시된 학생이 없습니다. 이대로 저장하면 이 고사실의 학생 전원이 결시로 보고됩니다.
roll-all-absent = 전원 결시로 저장
roll-cancel = 취소
