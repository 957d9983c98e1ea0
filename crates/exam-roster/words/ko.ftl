language-tag = ko
default-title = 시험 좌석 배치
fingerprint = 배치 코드 { $code }

## Taking attendance on the screen

roll-open = 출석 확인
roll-needs-sitting = 출석을 확인하려면 시험 시간을 선택하세요.
roll-room = 고사장
roll-choose-room = 고사장을 선택하세요
roll-close = 닫기
roll-find = 이 고사장에서 찾기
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
roll-ask-clear = 이 고사장의 출석 표시 { $count }개를 모두 지울까요?
roll-ask-all-absent = 출석으로 표시된 학생이 없습니다. 이대로 저장하면 이 고사장의 학생 전원이 결시로 보고됩니다.
roll-all-absent = 전원 결시로 저장
roll-cancel = 취소
