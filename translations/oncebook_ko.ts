<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en_US">
<context>
    <name>AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Only what needs a person now goes out at once. Repeats are counted, and the rest waits for the daily digest.</source>
        <translation>지금 사람이 봐야 하는 것만 즉시 보냅니다. 반복은 횟수만 세고, 나머지는 일일 요약으로 보냅니다.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Silence…</source>
        <translation>음소거…</translation>
    </message>
    <message>
        <source>Show the archive</source>
        <translation>보관함 표시</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
</context>
<context>
    <name>BatchesPage</name>
    <message>
        <source>Batches</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Rows that an automation announced together, and how far it got with them.</source>
        <translation>자동화가 한꺼번에 예고한 행과 그 진행 상황입니다.</translation>
    </message>
    <message>
        <source>Resume the rest…</source>
        <translation>나머지 재개…</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>What this would do</source>
        <translation>적용될 내용</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Leave empty for nobody</source>
        <translation>담당자가 없으면 비워 두세요</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Sends a minute</source>
        <translation>분당 전송 수</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Try one first</source>
        <translation>한 건 먼저 시도</translation>
    </message>
</context>
<context>
    <name>BulksPage</name>
    <message>
        <source>Bulk decisions</source>
        <translation>일괄 결정</translation>
    </message>
    <message>
        <source>One decision for many items. Each item is checked again when its turn comes.</source>
        <translation>여러 항목에 같은 결정을 내립니다. 각 항목은 차례가 되면 다시 확인합니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
</context>
<context>
    <name>ByHandDialog</name>
    <message>
        <source>Work done by hand</source>
        <translation>수동 작업</translation>
    </message>
    <message>
        <source>Record a key that the automation must leave alone, even one that it has never sent. Take it first, then do the work.</source>
        <translation>자동화가 처리하면 안 되는 키를 기록합니다. 자동화가 보낸 적 없는 키도 됩니다. 먼저 맡은 다음 작업하세요.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Exactly as the automation would send it</source>
        <translation>자동화가 보내는 그대로 입력</translation>
    </message>
    <message>
        <source>Business date</source>
        <translation>업무 날짜</translation>
    </message>
    <message>
        <source>Similar keys</source>
        <translation>비슷한 키</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Mark as handled…</source>
        <translation>수동 처리로 표시…</translation>
    </message>
    <message>
        <source>I am on it</source>
        <translation>내가 맡기</translation>
    </message>
</context>
<context>
    <name>ChannelDialog</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>ChannelsTab</name>
    <message>
        <source>Add a channel…</source>
        <translation>채널 추가…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Send test</source>
        <translation>테스트 전송</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>제거…</translation>
    </message>
    <message>
        <source>Send the digest now</source>
        <translation>지금 요약 전송</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
</context>
<context>
    <name>ClearDialog</name>
    <message>
        <source>Clear its history</source>
        <translation>이력 지우기</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Type the flow&apos;s name</source>
        <translation>플로우 이름 입력</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Tick what the table shows. Drag a column&apos;s heading in the table to move it.</source>
        <translation>표에 표시할 열을 선택하세요. 표에서 열 제목을 끌면 위치를 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Payload field</source>
        <translation>데이터 필드</translation>
    </message>
    <message>
        <source>Add payload field</source>
        <translation>데이터 필드 추가</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Type a command or a page</source>
        <translation>명령이나 페이지를 입력하세요</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
</context>
<context>
    <name>ConnectDialog</name>
    <message>
        <source>Connect to a service</source>
        <translation>서비스에 연결</translation>
    </message>
    <message>
        <source>Or to a database, with a postgresql:// address, which needs no token.</source>
        <translation>postgresql:// 주소로 데이터베이스에 연결할 수도 있습니다. 이때는 토큰이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>토큰</translation>
    </message>
    <message>
        <source>Private CA</source>
        <translation>사설 CA</translation>
    </message>
    <message>
        <source>Only if its certificate is not a public one</source>
        <translation>공인 인증서가 아닐 때만</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Keep the token in the system keychain</source>
        <translation>토큰을 시스템 키체인에 보관</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>연결</translation>
    </message>
</context>
<context>
    <name>DecisionDialog</name>
    <message>
        <source>Reference</source>
        <translation>참조 번호</translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation>상대측에서 부여한 번호(있는 경우)</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Leave empty for nobody</source>
        <translation>담당자가 없으면 비워 두세요</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>DetailPane</name>
    <message>
        <source>Select an item to see what happened and what to do next.</source>
        <translation>항목을 선택하면 지금까지의 경과와 다음 할 일을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>About this item</source>
        <translation>항목 정보</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>이력</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>This item has no payload.</source>
        <translation>이 항목에는 데이터가 없습니다.</translation>
    </message>
    <message>
        <source>Choose a decision. You will see exactly what it would do before anything happens.</source>
        <translation>결정을 선택하세요. 적용하기 전에 어떤 일이 일어날지 정확히 보여 드립니다.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>지금 조회</translation>
    </message>
</context>
<context>
    <name>DrillDialog</name>
    <message>
        <source>Acceptance drill</source>
        <translation>인수 테스트</translation>
    </message>
    <message>
        <source>Fires duplicates, lost replies and other mishaps at a set-up, and counts what arrives at a stand-in. It touches no live flow.</source>
        <translation>중복, 응답 유실 등의 장애를 일으켜 구성을 시험하고, 모의 대상에 도착한 건수를 셉니다. 운영 중인 플로우는 건드리지 않습니다.</translation>
    </message>
    <message>
        <source>Test workflow</source>
        <translation>테스트 워크플로우</translation>
    </message>
    <message>
        <source>Its webhook address. Leave empty to try Oncebook itself.</source>
        <translation>워크플로우의 웹훅 주소. 비워 두면 Oncebook 자체를 테스트합니다.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>HTML로 저장…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF로 저장…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Run the drill</source>
        <translation>테스트 실행</translation>
    </message>
</context>
<context>
    <name>DuplicateDialog</name>
    <message>
        <source>Record a reported duplicate</source>
        <translation>신고된 중복 기록</translation>
    </message>
    <message>
        <source>For something that a supplier or a customer says happened twice. It becomes an incident, and changes no item.</source>
        <translation>공급업체나 고객이 두 번 처리되었다고 알려 온 건을 기록합니다. 사고로 등록되며, 항목은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>신고자</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조 번호</translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation>상대측에서 부여한 번호(있는 경우)</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>금액</translation>
    </message>
    <message>
        <source>If the item has none, or another</source>
        <translation>항목에 없거나 다른 경우</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>통화</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>발생한 일</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>기록</translation>
    </message>
</context>
<context>
    <name>FlowsPage</name>
    <message>
        <source>Flows</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>A flow is one kind of effect, with its own rules.</source>
        <translation>플로우는 고유한 규칙을 가진 한 종류의 처리입니다.</translation>
    </message>
    <message>
        <source>Add a flow…</source>
        <translation>플로우 추가…</translation>
    </message>
    <message>
        <source>Show its items</source>
        <translation>항목 보기</translation>
    </message>
    <message>
        <source>About this flow</source>
        <translation>플로우 정보</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Why you are changing this, for the log</source>
        <translation>기록에 남길 변경 사유</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>변경 취소</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>변경 저장</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 내역</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>이 변경 되돌리기</translation>
    </message>
    <message>
        <source>Clear history…</source>
        <translation>이력 지우기…</translation>
    </message>
</context>
<context>
    <name>ImportStep</name>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>파일 내용</translation>
    </message>
    <message>
        <source>In the ledger</source>
        <translation>원장 반영</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
</context>
<context>
    <name>IncidentPane</name>
    <message>
        <source>Review…</source>
        <translation>검토…</translation>
    </message>
    <message>
        <source>Pause the flows</source>
        <translation>플로우 일시 중지</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>이력</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
</context>
<context>
    <name>IncidentsPage</name>
    <message>
        <source>Incidents</source>
        <translation>사고</translation>
    </message>
    <message>
        <source>Record a reported duplicate…</source>
        <translation>신고된 중복 기록…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>보고서…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>ItemsPage</name>
    <message>
        <source>Group by cause</source>
        <translation>원인별로 묶기</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>열…</translation>
    </message>
    <message>
        <source>Work done by hand…</source>
        <translation>수동 작업…</translation>
    </message>
    <message>
        <source>Search, or filter like state:failed age:&gt;2h</source>
        <translation>검색어 또는 필터(예: state:failed age:&gt;2h)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>최초 접수</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>KeyCheckStep</name>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
</context>
<context>
    <name>LogPage</name>
    <message>
        <source>Search by key, person or note</source>
        <translation>키, 사람, 메모로 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>최근 기록</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>이전 기록</translation>
    </message>
</context>
<context>
    <name>MappingForm</name>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>A CSV, TSV, XLSX, JSON Lines or SQLite file</source>
        <translation>CSV, TSV, XLSX, JSON Lines 또는 SQLite 파일</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Load a mapping…</source>
        <translation>매핑 불러오기…</translation>
    </message>
    <message>
        <source>Save the mapping…</source>
        <translation>매핑 저장…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>머리글 행</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>자동으로 찾음</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>시간대</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>통화</translation>
    </message>
    <message>
        <source>If no column has it</source>
        <translation>통화 열이 없는 경우</translation>
    </message>
    <message>
        <source>All rows are</source>
        <translation>모든 행의 상태</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Values of the selected column</source>
        <translation>선택한 열의 값</translation>
    </message>
    <message>
        <source>Say which column is the key; several can make it. Select a column to leave out rows by its values.</source>
        <translation>키가 되는 열을 지정하세요. 여러 열을 합칠 수도 있습니다. 열을 선택하면 값에 따라 행을 제외할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Start triage</source>
        <translation>문제 처리 시작</translation>
    </message>
    <message>
        <source>Last 30 days, by the day first seen</source>
        <translation>최근 30일, 최초 접수일 기준</translation>
    </message>
    <message>
        <source>Outcomes by day</source>
        <translation>일별 결과</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>참고 사항</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>플로우</translation>
    </message>
</context>
<context>
    <name>ReconcileStep</name>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>How rows are matched</source>
        <translation>행을 맞추는 기준</translation>
    </message>
    <message>
        <source>The export covers</source>
        <translation>파일에 포함된 기간</translation>
    </message>
    <message>
        <source>Start of the period</source>
        <translation>기간 시작</translation>
    </message>
    <message>
        <source>End of the period</source>
        <translation>기간 끝</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Those runs had ended</source>
        <translation>해당 실행은 이미 끝났습니다</translation>
    </message>
</context>
<context>
    <name>RecoveryPage</name>
    <message>
        <source>Recovery</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>After an outage or a crash: four steps that finish the work without repeating any of it.</source>
        <translation>장애나 비정상 종료 후, 아무것도 중복 처리하지 않고 작업을 마무리하는 네 단계입니다.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>1. Pause the flow</source>
        <translation>1. 플로우 일시 중지</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 중지</translation>
    </message>
    <message>
        <source>2. Look up everything uncertain</source>
        <translation>2. 불확실한 항목 모두 조회</translation>
    </message>
    <message>
        <source>Check all now</source>
        <translation>지금 모두 조회</translation>
    </message>
    <message>
        <source>3. Settle what is left</source>
        <translation>3. 남은 항목 판정</translation>
    </message>
    <message>
        <source>4. Resume only what is confirmed undone</source>
        <translation>4. 처리되지 않았다고 확인된 항목만 재개</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Report on duplicates</source>
        <translation>중복 보고서</translation>
    </message>
    <message>
        <source>A period against the one before it, in your language and time zone. It holds no payloads.</source>
        <translation>한 기간을 직전 기간과 비교하며, 사용 중인 언어와 시간대로 작성합니다. 항목의 데이터는 담지 않습니다.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>종료일</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
</context>
<context>
    <name>RerunDialog</name>
    <message>
        <source>Did the last attempt take effect?</source>
        <translation>마지막 시도가 실제로 처리되었습니까?</translation>
    </message>
    <message>
        <source>Look at the other side first. If it is there, sending again would make it happen twice.</source>
        <translation>먼저 상대측을 확인하세요. 이미 있는데 다시 보내면 두 번 처리됩니다.</translation>
    </message>
    <message>
        <source>Yes, it happened. Send nothing.</source>
        <translation>예, 처리되었습니다. 아무것도 보내지 않습니다.</translation>
    </message>
    <message>
        <source>No, it did not happen.</source>
        <translation>아니요, 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>The run had ended before I looked</source>
        <translation>실행이 끝난 뒤에 확인했습니다</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>보낼 내용</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조 번호</translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation>상대측에서 부여한 번호(있는 경우)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review an incident</source>
        <translation>사고 검토</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>I have checked this cause</source>
        <translation>이 원인을 확인했습니다</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>조치</translation>
    </message>
    <message>
        <source>What was done, so that it does not happen again</source>
        <translation>재발을 막기 위해 한 일</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>회수액</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>통화</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>SecretDialog</name>
    <message>
        <source>Secret</source>
        <translation>시크릿</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Copy and close</source>
        <translation>복사 후 닫기</translation>
    </message>
</context>
<context>
    <name>SettingCaption</name>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Mask keys</source>
        <translation>키 가리기</translation>
    </message>
    <message>
        <source>Link to a run</source>
        <translation>실행 링크</translation>
    </message>
    <message>
        <source>Stuck after</source>
        <translation>멈춤 기준</translation>
    </message>
    <message>
        <source>Once accepted</source>
        <translation>접수된 뒤</translation>
    </message>
    <message>
        <source>Longest attempt</source>
        <translation>최대 시도 시간</translation>
    </message>
    <message>
        <source>Most attempts</source>
        <translation>최대 시도 횟수</translation>
    </message>
    <message>
        <source>Overdue after</source>
        <translation>지연 기준</translation>
    </message>
    <message>
        <source>Safe to repeat for</source>
        <translation>반복 안전 기간</translation>
    </message>
    <message>
        <source>On a change</source>
        <translation>변경 시</translation>
    </message>
    <message>
        <source>Fields to compare</source>
        <translation>비교할 필드</translation>
    </message>
    <message>
        <source>Fields to ignore</source>
        <translation>무시할 필드</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>시간대</translation>
    </message>
    <message>
        <source>Limit per record</source>
        <translation>레코드당 한도</translation>
    </message>
    <message>
        <source>Record&apos;s field</source>
        <translation>레코드 필드</translation>
    </message>
    <message>
        <source>Limit in total</source>
        <translation>전체 한도</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>마커</translation>
    </message>
    <message>
        <source>Marker&apos;s field</source>
        <translation>마커 필드</translation>
    </message>
    <message>
        <source>Expect work</source>
        <translation>예상 작업</translation>
    </message>
    <message>
        <source>Keep payloads</source>
        <translation>데이터 보존</translation>
    </message>
    <message>
        <source>Keep keys</source>
        <translation>키 보존</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>메서드</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>헤더</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source>Not done on</source>
        <translation>미처리 응답</translation>
    </message>
    <message>
        <source>No retry on</source>
        <translation>재시도 안 할 응답</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>재시도 간격</translation>
    </message>
    <message>
        <source>Sends at once</source>
        <translation>동시 전송 수</translation>
    </message>
    <message>
        <source>Pause after</source>
        <translation>일시 중지 기준</translation>
    </message>
    <message>
        <source>Reference field</source>
        <translation>참조 번호 필드</translation>
    </message>
    <message>
        <source>Found when</source>
        <translation>있음 조건</translation>
    </message>
    <message>
        <source>Pending when</source>
        <translation>처리 중 조건</translation>
    </message>
    <message>
        <source>Absent when</source>
        <translation>없음 조건</translation>
    </message>
    <message>
        <source>Ask every</source>
        <translation>조회 간격</translation>
    </message>
    <message>
        <source>Most per attempt</source>
        <translation>시도당 최대</translation>
    </message>
    <message>
        <source>Most per minute</source>
        <translation>분당 최대</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>먼저 조회</translation>
    </message>
    <message>
        <source>Trust absence</source>
        <translation>없음 신뢰</translation>
    </message>
    <message>
        <source>Confirm after</source>
        <translation>재확인 간격</translation>
    </message>
    <message>
        <source>Key rule</source>
        <translation>키 규칙</translation>
    </message>
    <message>
        <source>Webhook&apos;s sender</source>
        <translation>웹훅 발신자</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>시크릿</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>사용자 이름</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>보내는 사람</translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation>받는 사람</translation>
    </message>
    <message>
        <source>Require TLS</source>
        <translation>TLS 필수</translation>
    </message>
    <message>
        <source>Private CA</source>
        <translation>사설 CA</translation>
    </message>
    <message>
        <source>Only these flows</source>
        <translation>이 플로우만</translation>
    </message>
    <message>
        <source>Lowest severity</source>
        <translation>최저 심각도</translation>
    </message>
    <message>
        <source>Daily digest</source>
        <translation>일일 요약</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>시도</translation>
    </message>
</context>
<context>
    <name>SheetWizard</name>
    <message>
        <source>Rows that cannot be read</source>
        <translation>읽을 수 없는 행</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>SilenceDialog</name>
    <message>
        <source>Silence an alert</source>
        <translation>알림 음소거</translation>
    </message>
    <message>
        <source>It is still counted meanwhile, and stays in the digest. Any news goes out afterwards.</source>
        <translation>그동안에도 횟수는 집계되며 요약에 포함됩니다. 새 소식은 음소거가 끝난 뒤 보냅니다.</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Silence it</source>
        <translation>음소거</translation>
    </message>
</context>
<context>
    <name>SupplierDialog</name>
    <message>
        <source>Pretend supplier</source>
        <translation>가상 공급업체</translation>
    </message>
    <message>
        <source>The pretend supplier&apos;s orders</source>
        <translation>가상 공급업체의 주문</translation>
    </message>
    <message>
        <source>It takes every order that it is sent, so a repeat would show here twice. Look here before you give a verdict.</source>
        <translation>받은 주문을 모두 접수하므로, 중복 주문은 여기에 두 번 나타납니다. 판정하기 전에 여기를 확인하세요.</translation>
    </message>
    <message>
        <source>Search by key</source>
        <translation>키로 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>주문</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>TokenDialog</name>
    <message>
        <source>Add a token</source>
        <translation>토큰 추가</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>The person or automation that it is for</source>
        <translation>사용할 사람 또는 자동화</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>만료</translation>
    </message>
    <message>
        <source>Only these flows</source>
        <translation>이 플로우만</translation>
    </message>
    <message>
        <source>With no flow ticked, it reaches all of them.</source>
        <translation>아무것도 선택하지 않으면 모든 플로우에 접근합니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
</context>
<context>
    <name>TokensPage</name>
    <message>
        <source>Tokens</source>
        <translation>토큰</translation>
    </message>
    <message>
        <source>Who may use this ledger over the network. History names the token, so give each person and automation their own.</source>
        <translation>네트워크로 이 원장을 쓸 수 있는 대상입니다. 이력에 토큰 이름이 남으므로 사람과 자동화마다 따로 발급하세요.</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>해지…</translation>
    </message>
    <message>
        <source>Add a token…</source>
        <translation>토큰 추가…</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Welcome to Oncebook</source>
        <translation>Oncebook에 오신 것을 환영합니다</translation>
    </message>
    <message>
        <source>Automations ask the ledger before they place an order, send a message or pay out, so that nothing happens twice. Here you sort out whatever got stuck.</source>
        <translation>자동화는 주문, 메시지 발송, 지급 전에 원장에 먼저 물어보므로 같은 일이 두 번 처리되지 않습니다. 여기서는 도중에 멈춘 일을 정리합니다.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>데모 체험</translation>
    </message>
    <message>
        <source>A month of an online shop, in a ledger of its own, with a pretend supplier to re-run orders to.</source>
        <translation>별도 원장에 담긴 온라인 쇼핑몰의 한 달 기록입니다. 가상 공급업체로 주문을 재실행해 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Start a new ledger</source>
        <translation>새 원장 만들기</translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation>원장 열기…</translation>
    </message>
    <message>
        <source>Choose a ledger file on this computer.</source>
        <translation>이 컴퓨터에 있는 원장 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Connect to a service…</source>
        <translation>서비스에 연결…</translation>
    </message>
    <message>
        <source>Your team&apos;s ledger, on another machine.</source>
        <translation>다른 컴퓨터에 있는 팀의 원장입니다.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
</context>
<context>
    <name>oncebook::Text</name>
    <message>
        <source>This is done already. The effect will happen again: a second order, message or payment.</source>
        <translation>이미 완료된 항목입니다. 다시 처리되어 주문, 메시지 또는 결제가 한 번 더 발생합니다.</translation>
    </message>
    <message>
        <source>This is done already. If you did it as well, it has happened twice, and an incident will be opened.</source>
        <translation>이미 완료된 항목입니다. 직접 처리하기도 했다면 두 번 처리된 것이며, 사고로 등록됩니다.</translation>
    </message>
    <message>
        <source>An attempt may have taken effect as well, so an incident will be opened. If you only found that attempt on the other side, choose “It happened” instead.</source>
        <translation>자동화의 시도도 처리되었을 수 있어 사고로 등록됩니다. 상대측에서 그 시도의 결과를 확인했을 뿐이라면 대신 “처리됨”을 선택하세요.</translation>
    </message>
    <message>
        <source>Found it on the other side</source>
        <translation>상대측에서 찾음</translation>
    </message>
    <message>
        <source>The other side confirmed it</source>
        <translation>상대측이 확인해 줌</translation>
    </message>
    <message>
        <source>Not found on the other side</source>
        <translation>상대측에서 찾지 못함</translation>
    </message>
    <message>
        <source>Done by hand in the other system</source>
        <translation>상대 시스템에서 직접 처리함</translation>
    </message>
    <message>
        <source>Done by phone</source>
        <translation>전화로 처리함</translation>
    </message>
    <message>
        <source>Done by mail</source>
        <translation>메일로 처리함</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>The cause has been mended</source>
        <translation>원인을 해결함</translation>
    </message>
    <message>
        <source>Resuming interrupted work</source>
        <translation>중단된 작업 재개</translation>
    </message>
    <message>
        <source>No longer wanted</source>
        <translation>더 이상 필요 없음</translation>
    </message>
    <message>
        <source>Cancelled by the customer</source>
        <translation>고객이 취소함</translation>
    </message>
    <message>
        <source>Test data</source>
        <translation>테스트 데이터</translation>
    </message>
    <message>
        <source>I did not do it after all</source>
        <translation>결국 처리하지 않음</translation>
    </message>
    <message>
        <source>The holder is away</source>
        <translation>보류한 사람이 부재 중</translation>
    </message>
    <message>
        <source>The new content is the right one</source>
        <translation>새 내용이 맞음</translation>
    </message>
    <message>
        <source>The difference does not matter</source>
        <translation>중요하지 않은 차이임</translation>
    </message>
    <message>
        <source>Corrected by hand on the other side</source>
        <translation>상대측에서 직접 수정함</translation>
    </message>
    <message>
        <source>Please look into this</source>
        <translation>확인 부탁드립니다</translation>
    </message>
    <message>
        <source>It was closed by mistake</source>
        <translation>실수로 종료함</translation>
    </message>
    <message>
        <source>No automation and no colleague can start this work until you mark it as handled or release it.</source>
        <translation>수동 처리로 표시하거나 보류를 해제할 때까지 자동화도 동료도 이 작업을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Things go back to how they were before the hold, so an automation may start this work.</source>
        <translation>보류 전 상태로 돌아가므로 자동화가 이 작업을 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>Records that a person did this work. It counts as done, and no automation will do it again.</source>
        <translation>사람이 이 작업을 처리했다고 기록합니다. 완료로 간주되며 자동화가 다시 처리하지 않습니다.</translation>
    </message>
    <message>
        <source>Records that the attempt did take effect. It counts as done, and nothing is sent.</source>
        <translation>시도가 실제로 처리되었다고 기록합니다. 완료로 간주되며 아무것도 보내지 않습니다.</translation>
    </message>
    <message>
        <source>Records that the attempt had no effect. Nothing is sent until somebody re-runs it.</source>
        <translation>시도가 처리되지 않았다고 기록합니다. 누군가 재실행할 때까지 아무것도 보내지 않습니다.</translation>
    </message>
    <message>
        <source>Makes one more attempt, where it is known that nothing has happened yet.</source>
        <translation>아직 처리되지 않은 것이 확실한 경우에 한 번 더 시도합니다.</translation>
    </message>
    <message>
        <source>Records that this work must not happen. Automations that ask for it are refused.</source>
        <translation>이 작업을 처리하면 안 된다고 기록합니다. 자동화가 요청해도 거부됩니다.</translation>
    </message>
    <message>
        <source>The new content replaces the old, and waits for an attempt of its own.</source>
        <translation>새 내용이 기존 내용을 대체하고 새로운 시도를 기다립니다.</translation>
    </message>
    <message>
        <source>The content on record stays. The new content is refused from now on, without asking you again.</source>
        <translation>기록된 내용을 유지합니다. 새 내용은 앞으로 다시 묻지 않고 거부합니다.</translation>
    </message>
    <message>
        <source>The note goes into the timeline and the decision log. Nothing else changes.</source>
        <translation>메모가 이력과 결정 기록에 남습니다. 그 밖에는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Says who should look into this. It does not keep anybody else from acting.</source>
        <translation>누가 확인할지 지정합니다. 다른 사람의 조치를 막지는 않습니다.</translation>
    </message>
    <message>
        <source>Undoes a mistake: it goes under review, for somebody to say what really happened.</source>
        <translation>실수를 바로잡습니다. 실제로 어떻게 되었는지 판정하도록 검토 상태로 돌립니다.</translation>
    </message>
    <message>
        <source>Allows this finished work once more, on purpose. It then waits for an attempt.</source>
        <translation>완료된 작업을 의도적으로 한 번 더 허용합니다. 그 후 시도를 기다립니다.</translation>
    </message>
    <message>
        <source>The run had ended before I looked</source>
        <translation>실행이 끝난 뒤에 확인했습니다</translation>
    </message>
    <message>
        <source>I want this to happen a second time</source>
        <translation>한 번 더 처리되기를 원합니다</translation>
    </message>
    <message>
        <source>Never seen before</source>
        <translation>접수된 적 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s), since %1</source>
        <translation>
            <numerusform>%1부터 %Ln회</numerusform>
        </translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation>(없음)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) in this run</source>
        <translation>
            <numerusform>이 실행의 항목 %Ln건</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the run at %1</source>
        <translation>%1에서 실행 열기</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Same key in</source>
        <translation>키가 같은 플로우</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>사고</translation>
    </message>
    <message>
        <source>Show earlier entries</source>
        <translation>이전 기록 보기</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>On record</source>
        <translation>기록된 값</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새 값</translation>
    </message>
    <message>
        <source>(the whole payload)</source>
        <translation>(데이터 전체)</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>금액</translation>
    </message>
    <message>
        <source>More fields differ.</source>
        <translation>차이가 있는 필드가 더 있습니다.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조 번호</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>보류한 사람</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도 횟수</translation>
    </message>
    <message>
        <source>Refused claims</source>
        <translation>거부된 선점</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>리비전</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>최초 접수</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>최근 변경</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Only the start is shown. The whole payload is %1.</source>
        <translation>앞부분만 표시합니다. 전체 데이터 크기는 %1입니다.</translation>
    </message>
    <message>
        <source>First seen (%1)</source>
        <translation>최초 접수(%1)</translation>
    </message>
    <message>
        <source>Last change (%1)</source>
        <translation>최근 변경(%1)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Leave it to them. If they are away, a manager can release the hold.</source>
        <translation>맡은 사람에게 맡겨 두세요. 부재 중이면 매니저가 보류를 해제할 수 있습니다.</translation>
    </message>
    <message>
        <source>You are on it. No automation and no colleague can start it meanwhile.</source>
        <translation>내가 맡은 항목입니다. 그동안 자동화도 동료도 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>When you have done it yourself, mark it as handled. If you will not, release the hold.</source>
        <translation>직접 처리한 뒤 수동 처리로 표시하세요. 처리하지 않을 거라면 보류를 해제하세요.</translation>
    </message>
    <message>
        <source>Nobody knows whether this took effect.</source>
        <translation>실제로 처리되었는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>An attempt began and then went silent (%1). It may have taken effect.</source>
        <translation>시도가 시작된 뒤 응답이 끊겼습니다(%1). 처리되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>It was handed to the automation, which never claimed it. It may have gone ahead anyway.</source>
        <translation>자동화에 전달했지만 자동화가 선점하지 않았습니다. 그래도 처리되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 reopened it.</source>
        <translation>%1 님이 다시 열었습니다.</translation>
    </message>
    <message>
        <source>Look for it on the other side, and then say whether it happened. Until you do, nothing is sent again.</source>
        <translation>상대측에서 찾아본 뒤 처리 여부를 판정하세요. 그때까지는 아무것도 다시 보내지 않습니다.</translation>
    </message>
    <message>
        <source>The automation&apos;s next run may try again by itself. You can also re-run it now.</source>
        <translation>자동화가 다음 실행 때 스스로 다시 시도할 수 있습니다. 지금 재실행해도 됩니다.</translation>
    </message>
    <message>
        <source>Mend the cause and re-run it, or dismiss it if it is no longer wanted.</source>
        <translation>원인을 해결하고 재실행하세요. 더 이상 필요 없으면 폐기하세요.</translation>
    </message>
    <message>
        <source>Resume the flow, and then re-run it.</source>
        <translation>플로우를 재개한 다음 재실행하세요.</translation>
    </message>
    <message>
        <source>It did not happen, so it is safe to try again.</source>
        <translation>처리되지 않았으므로 다시 시도해도 안전합니다.</translation>
    </message>
    <message>
        <source>It goes out when a worker runs, or when you send it now.</source>
        <translation>워커가 실행되거나 지금 직접 보내면 전송됩니다.</translation>
    </message>
    <message>
        <source>Wait for the automation to claim it.</source>
        <translation>자동화가 선점할 때까지 기다리세요.</translation>
    </message>
    <message>
        <source>It has been waiting for %1, and nothing has been sent for it.</source>
        <translation>%1 동안 대기 중이며, 아무것도 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>Its flow is paused. Resume the flow to let it start.</source>
        <translation>플로우가 일시 중지되어 있습니다. 시작하려면 플로우를 재개하세요.</translation>
    </message>
    <message>
        <source>It is safe to send it with Re-run.</source>
        <translation>재실행으로 보내도 안전합니다.</translation>
    </message>
    <message>
        <source>Start the automation, which will be granted this key. To do it by hand instead, take it first.</source>
        <translation>자동화를 시작하면 이 키가 허가됩니다. 직접 처리하려면 먼저 맡으세요.</translation>
    </message>
    <message>
        <source>It is done, but the same key then came again with different content.</source>
        <translation>완료된 뒤 같은 키가 다른 내용으로 다시 들어왔습니다.</translation>
    </message>
    <message>
        <source>Compare the two. Ignore the change unless the effect must really happen a second time.</source>
        <translation>두 내용을 비교하세요. 꼭 한 번 더 처리해야 하는 경우가 아니면 변경을 무시하세요.</translation>
    </message>
    <message>
        <source>The same key came again with different content. Neither is sent until you choose.</source>
        <translation>같은 키가 다른 내용으로 다시 들어왔습니다. 선택하기 전에는 어느 쪽도 보내지 않습니다.</translation>
    </message>
    <message>
        <source>Compare the two, and then accept the change or ignore it.</source>
        <translation>두 내용을 비교한 뒤 변경을 수락하거나 무시하세요.</translation>
    </message>
    <message>
        <source>Wait. If it stays silent for another %1, it will count as stuck.</source>
        <translation>기다리세요. 앞으로 %1 동안 응답이 없으면 멈춘 것으로 간주합니다.</translation>
    </message>
    <message>
        <source>A person decided that this must not happen.</source>
        <translation>처리하면 안 된다고 사람이 결정한 항목입니다.</translation>
    </message>
    <message>
        <source>Nothing to do. If that was a mistake, a manager can reopen it.</source>
        <translation>할 일이 없습니다. 실수였다면 매니저가 다시 열 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other claim(s) refused.</source>
        <translation>
            <numerusform>다른 선점 요청 %Ln건을 거부했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may have happened twice. Check the other side, and cancel the extra one there.</source>
        <translation>두 번 처리되었을 수 있습니다. 상대측을 확인하고 중복된 건은 그쪽에서 취소하세요.</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>완료 %1건</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>결과 불명 %1건</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>실패 %1건</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>진행 중 %1건</translation>
    </message>
    <message>
        <source>%1 not started</source>
        <translation>시작 전 %1건</translation>
    </message>
    <message>
        <source>%1 dismissed</source>
        <translation>폐기 %1건</translation>
    </message>
    <message>
        <source>%1 expected: %2</source>
        <translation>예정 %1건: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln일</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln시간</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln분</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln초</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln d ago</source>
        <translation>
            <numerusform>%Ln일 전</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln h ago</source>
        <translation>
            <numerusform>%Ln시간 전</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln min ago</source>
        <translation>
            <numerusform>%Ln분 전</numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation>방금</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>조치 필요</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>결과 불명</translation>
    </message>
    <message>
        <source>Running or stuck</source>
        <translation>진행 중 또는 멈춤</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>보류 중</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>처리 예정</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>이후 변경됨</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 중지</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, 변경됨</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>거부됨: %1</translation>
    </message>
    <message>
        <source>Token added</source>
        <translation>토큰 추가됨</translation>
    </message>
    <message>
        <source>Flow added</source>
        <translation>플로우 추가됨</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>설정 변경됨</translation>
    </message>
    <message>
        <source>Flow paused</source>
        <translation>플로우 일시 중지됨</translation>
    </message>
    <message>
        <source>Flow resumed</source>
        <translation>플로우 재개됨</translation>
    </message>
    <message>
        <source>Token revoked</source>
        <translation>토큰 해지됨</translation>
    </message>
    <message>
        <source>Bulk decision started</source>
        <translation>일괄 결정 시작됨</translation>
    </message>
    <message>
        <source>Bulk decision stopped</source>
        <translation>일괄 결정 중지됨</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>No work yet</source>
        <translation>아직 작업 없음</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>대기 중</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Changed payloads</source>
        <translation>변경된 데이터</translation>
    </message>
    <message>
        <source>Once per period</source>
        <translation>기간당 한 번</translation>
    </message>
    <message>
        <source>This ledger granted no such ticket.</source>
        <translation>이 원장에서 발급한 티켓이 아닙니다.</translation>
    </message>
    <message>
        <source>The lease must be above zero, and no longer than the flow&apos;s attempt_time_limit of %1.</source>
        <translation>응답 기한(lease)은 0보다 길고 플로우의 attempt_time_limit(%1) 이하여야 합니다.</translation>
    </message>
    <message>
        <source>A decision needs a note that says why.</source>
        <translation>결정에는 사유를 적은 메모가 필요합니다.</translation>
    </message>
    <message>
        <source>The note is longer than %1 characters.</source>
        <translation>메모가 %1자를 넘습니다.</translation>
    </message>
    <message>
        <source>The payload has changed</source>
        <translation>데이터가 변경됨</translation>
    </message>
    <message>
        <source>It failed, and waits for a person</source>
        <translation>실패하여 사람의 조치를 기다리는 중</translation>
    </message>
    <message>
        <source>Attempt %1 succeeded</source>
        <translation>%1차 시도 성공</translation>
    </message>
    <message>
        <source>Attempt %1 was accepted, and is not finished yet</source>
        <translation>%1차 시도가 접수되었으나 아직 끝나지 않음</translation>
    </message>
    <message>
        <source>A report that attempt %1 did not happen came too late or from another run, and does not count</source>
        <translation>%1차 시도가 처리되지 않았다는 보고가 너무 늦었거나 다른 실행에서 와서 반영되지 않음</translation>
    </message>
    <message>
        <source>Attempt %1 did not happen</source>
        <translation>%1차 시도가 처리되지 않음</translation>
    </message>
    <message>
        <source>Attempt %1 ended with an unknown outcome</source>
        <translation>%1차 시도가 결과 불명으로 끝남</translation>
    </message>
    <message>
        <source>Decision: %1</source>
        <translation>결정: %1</translation>
    </message>
    <message>
        <source>Decision refused: %1 (%2)</source>
        <translation>결정 거부됨: %1(%2)</translation>
    </message>
    <message>
        <source>Announced as expected work</source>
        <translation>예정된 작업으로 예고됨</translation>
    </message>
    <message>
        <source>Attempt %1 started</source>
        <translation>%1차 시도 시작</translation>
    </message>
    <message>
        <source>Claim refused: %1</source>
        <translation>선점 거부됨: %1</translation>
    </message>
    <message>
        <source>Announced again with another payload</source>
        <translation>다른 데이터로 다시 예고됨</translation>
    </message>
    <message>
        <source>Attempt %1 is alive after all</source>
        <translation>%1차 시도가 아직 진행 중인 것으로 확인됨</translation>
    </message>
    <message>
        <source>Handed to the automation</source>
        <translation>자동화에 전달됨</translation>
    </message>
    <message>
        <source>The automation answered the call</source>
        <translation>자동화가 호출에 응답함</translation>
    </message>
    <message>
        <source>The call to the automation failed</source>
        <translation>자동화 호출 실패</translation>
    </message>
    <message>
        <source>The automation did not claim it in time</source>
        <translation>자동화가 제때 선점하지 않음</translation>
    </message>
    <message>
        <source>The target was never reached.</source>
        <translation>전송 대상에 전혀 연결되지 않았습니다.</translation>
    </message>
    <message>
        <source>The target did not answer in time.</source>
        <translation>전송 대상이 제때 응답하지 않았습니다.</translation>
    </message>
    <message>
        <source>The target broke off without a proper answer.</source>
        <translation>전송 대상이 제대로 응답하지 않고 중단했습니다.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>출처: %1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>실행: %1</translation>
    </message>
    <message>
        <source>Differs in: %1</source>
        <translation>다른 부분: %1</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>참조 번호: %1</translation>
    </message>
    <message>
        <source>Assigned to: %1</source>
        <translation>담당자: %1</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1” 값은 쓸 수 없습니다. 가능한 값: %2.</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>여기에 값이 필요합니다.</translation>
    </message>
    <message>
        <source>Give the number of a bulk decision, such as bulk:12 or bulk:12/failed.</source>
        <translation>일괄 결정 번호를 입력하세요. 예: bulk:12 또는 bulk:12/failed</translation>
    </message>
    <message>
        <source>Say which way: age:&gt;2h for older, age:&lt;2h for newer.</source>
        <translation>방향을 지정하세요. 더 오래된 항목은 age:&gt;2h, 더 최근 항목은 age:&lt;2h입니다.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write 2027-01-02, 2027-01, 2027-01-02T09:30, today or yesterday.</source>
        <translation>“%1” 값은 날짜가 아닙니다. 2027-01-02, 2027-01, 2027-01-02T09:30, today, yesterday 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>There is no field “%1”. To search for this as text, put it in quotes. The fields are: %2.</source>
        <translation>“%1” 필드는 없습니다. 텍스트로 검색하려면 따옴표로 묶으세요. 가능한 필드: %2.</translation>
    </message>
    <message>
        <source>Name a field of the payload, such as payload.customer.city:Seoul.</source>
        <translation>데이터의 필드를 지정하세요. 예: payload.customer.city:Seoul</translation>
    </message>
    <message>
        <source>A filter can have %1 terms and %2 values.</source>
        <translation>필터에는 조건 %1개와 값 %2개까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Put a space after the closing quote, or write \&quot; for a quote inside.</source>
        <translation>닫는 따옴표 뒤에 공백을 넣으세요. 따옴표 안의 따옴표는 \&quot; 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>A flow&apos;s name is up to %1 letters, digits, dots, dashes and underscores, such as supplier-order.</source>
        <translation>플로우 이름은 문자, 숫자, 점, 하이픈, 밑줄로 %1자까지 쓸 수 있습니다. 예: supplier-order</translation>
    </message>
    <message>
        <source>The shortest duration is 100ms.</source>
        <translation>가장 짧은 시간은 100ms입니다.</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>%1 이상 %2 이하의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>An address must not hold a password, since everyone on the team can read it.</source>
        <translation>주소는 팀의 모든 사람이 볼 수 있으므로 비밀번호를 넣으면 안 됩니다.</translation>
    </message>
    <message>
        <source>Write {run} where the run&apos;s id belongs.</source>
        <translation>실행 ID가 들어갈 자리에 {run} 표시를 넣으세요.</translation>
    </message>
    <message>
        <source>No shell reads this command, so single quotes would be passed on. Write it as a JSON list of arguments.</source>
        <translation>이 명령은 셸을 거치지 않으므로 작은따옴표가 그대로 전달됩니다. 인수의 JSON 목록으로 작성하세요.</translation>
    </message>
    <message>
        <source>The command names no program.</source>
        <translation>명령에 프로그램이 지정되지 않았습니다.</translation>
    </message>
    <message>
        <source>What this flow does, for the people who triage it.</source>
        <translation>이 플로우가 하는 일입니다. 문제를 처리하는 사람이 봅니다.</translation>
    </message>
    <message>
        <source>The address of a run on its platform, with {run} in place of the run&apos;s id. Makes each run a link.</source>
        <translation>플랫폼에서 실행을 볼 수 있는 주소입니다. 실행 ID 자리에 {run} 표시를 넣으면 각 실행이 링크가 됩니다.</translation>
    </message>
    <message>
        <source>How long an attempt may stay silent before it counts as stuck.</source>
        <translation>시도가 이 시간 넘게 응답이 없으면 멈춘 것으로 간주합니다.</translation>
    </message>
    <message>
        <source>The longer wait once the other side has accepted a job but not finished it.</source>
        <translation>상대측이 작업을 접수했지만 아직 끝내지 않았을 때 적용하는 더 긴 대기 시간입니다.</translation>
    </message>
    <message>
        <source>How long heartbeats can keep one attempt alive.</source>
        <translation>하트비트로 한 번의 시도를 유지할 수 있는 최대 시간입니다.</translation>
    </message>
    <message>
        <source>How many attempts an automation gets before a person must step in.</source>
        <translation>사람이 개입하기 전까지 자동화가 시도할 수 있는 횟수입니다.</translation>
    </message>
    <message>
        <source>How long an item may wait for its attempt before it counts as overdue.</source>
        <translation>항목이 이 시간 넘게 시도를 기다리면 지연으로 간주합니다.</translation>
    </message>
    <message>
        <source>Only if the other side drops repeats by itself: for how long it does, or “always”. An unknown outcome is then tried again without a person.</source>
        <translation>상대측이 중복을 스스로 걸러 낼 때만 설정하세요. 걸러 내는 기간 또는 “always”를 입력합니다. 설정하면 결과 불명인 건을 사람의 확인 없이 다시 시도합니다.</translation>
    </message>
    <message>
        <source>When a known key comes with another payload: “review” asks a person, “duplicate” overlooks the difference, “new_revision” does finished work again.</source>
        <translation>알려진 키가 다른 데이터로 들어올 때의 동작입니다. “review”는 사람에게 묻고, “duplicate”는 차이를 무시하며, “new_revision”은 완료된 작업을 다시 처리합니다.</translation>
    </message>
    <message>
        <source>The only payload fields that count as a change, such as total,address.city. Empty means all.</source>
        <translation>이 데이터 필드만 변경으로 간주합니다(예: total,address.city). 비워 두면 모든 필드입니다.</translation>
    </message>
    <message>
        <source>Payload fields that never count as a change, such as sent_at.</source>
        <translation>변경으로 간주하지 않을 데이터 필드입니다(예: sent_at).</translation>
    </message>
    <message>
        <source>Allows one effect per key and day, week or month. Fixed once the flow has items.</source>
        <translation>키마다 하루, 한 주 또는 한 달에 한 번만 처리를 허용합니다. 플로우에 항목이 생기면 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Where the period&apos;s days begin, such as Asia/Seoul. Fixed once the flow has items.</source>
        <translation>기간의 하루가 시작되는 기준 시간대입니다(예: Asia/Seoul). 플로우에 항목이 생기면 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>“direct” if the target causes the effect itself. “handoff” if it is the automation, which then claims the key.</source>
        <translation>전송 대상이 직접 처리하면 “direct”, 전송 대상이 키를 선점하는 자동화이면 “handoff”입니다.</translation>
    </message>
    <message>
        <source>The HTTP method for that address.</source>
        <translation>해당 주소에 사용할 HTTP 메서드입니다.</translation>
    </message>
    <message>
        <source>Instead of an address: a program and its arguments, run with no shell. It gets the payload on standard input.</source>
        <translation>주소 대신 쓸 프로그램과 인수입니다. 셸 없이 실행되며 데이터를 표준 입력으로 받습니다.</translation>
    </message>
    <message>
        <source>HTTP statuses or exit codes that prove that nothing happened, such as 400,422. Any other error needs review.</source>
        <translation>처리되지 않았음을 증명하는 HTTP 상태 또는 종료 코드입니다(예: 400,422). 그 밖의 오류는 검토가 필요합니다.</translation>
    </message>
    <message>
        <source>Set target.mode as well: “direct” if the target causes the effect, “handoff” if it is the automation that claims the key.</source>
        <translation>target.mode도 설정하세요. 전송 대상이 직접 처리하면 “direct”, 키를 선점하는 자동화이면 “handoff”입니다.</translation>
    </message>
    <message>
        <source>target.not_done_on takes HTTP statuses from 300 up.</source>
        <translation>target.not_done_on에는 300 이상의 HTTP 상태만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>on_change=new_revision needs “compare” to name fields, or a timestamp would make every retry a new effect.</source>
        <translation>on_change=new_revision을 쓰려면 “compare”에 필드를 지정해야 합니다. 그러지 않으면 타임스탬프 때문에 재시도할 때마다 새로 처리됩니다.</translation>
    </message>
    <message>
        <source>A period needs a time_zone, such as Asia/Seoul or UTC.</source>
        <translation>기간을 쓰려면 time_zone이 필요합니다(예: Asia/Seoul, UTC).</translation>
    </message>
    <message>
        <source>The lease cannot be longer than attempt_time_limit.</source>
        <translation>응답 기한(lease)은 attempt_time_limit보다 길 수 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a setting. The settings are: %2.</source>
        <translation>“%1” 설정은 없습니다. 가능한 설정: %2.</translation>
    </message>
    <message>
        <source>This is longer than %1 characters.</source>
        <translation>%1자를 넘습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a status or exit code. Give numbers above zero, such as 400,422.</source>
        <translation>“%1” 값은 상태 코드나 종료 코드가 아닙니다. 0보다 큰 수를 입력하세요(예: 400,422).</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 2027-01-02T09:00:00Z.</source>
        <translation>“%1” 값은 시각이 아닙니다(예: 2027-01-02T09:00:00Z).</translation>
    </message>
    <message>
        <source>“%1” is not a time zone such as Asia/Seoul or UTC.</source>
        <translation>“%1” 값은 시간대가 아닙니다(예: Asia/Seoul, UTC).</translation>
    </message>
    <message>
        <source>“%1” is not a duration. Give a whole number and a unit, such as 30s, 5m, 1h30m or 7d.</source>
        <translation>“%1” 값은 시간 길이가 아닙니다. 정수와 단위를 입력하세요(예: 30s, 5m, 1h30m, 7d).</translation>
    </message>
    <message>
        <source>The JSON member “%1” appears twice in one object.</source>
        <translation>한 객체에 JSON 멤버 “%1” 이름이 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>The JSON holds more than %1 values.</source>
        <translation>JSON의 값이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>JSON의 중첩이 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” is not a value.</source>
        <translation>올바른 JSON이 아닙니다. “%1” 부분은 값이 아닙니다.</translation>
    </message>
    <message>
        <source>This is not valid JSON: it must be exactly one value.</source>
        <translation>올바른 JSON이 아닙니다. 값이 정확히 하나여야 합니다.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>올바른 JSON이 아닙니다: %1</translation>
    </message>
    <message>
        <source>This JSON is %1 bytes long, and the limit is %2.</source>
        <translation>이 JSON은 %1바이트이며 한도는 %2바이트입니다.</translation>
    </message>
    <message>
        <source>This must be a string.</source>
        <translation>문자열이어야 합니다.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>This must be a JSON array.</source>
        <translation>JSON 배열이어야 합니다.</translation>
    </message>
    <message>
        <source>This must be a JSON object.</source>
        <translation>JSON 객체여야 합니다.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” 값이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a field here. The fields are: %2.</source>
        <translation>여기에는 “%1” 필드가 없습니다. 가능한 필드: %2.</translation>
    </message>
    <message>
        <source>The key, or a part of it, is blank.</source>
        <translation>키 또는 키의 일부가 비어 있습니다.</translation>
    </message>
    <message>
        <source>The key is longer than %1 characters.</source>
        <translation>키가 %1자를 넘습니다.</translation>
    </message>
    <message>
        <source>The key holds a control, invisible or undecodable character (U+%1).</source>
        <translation>키에 제어 문자, 보이지 않는 문자 또는 해석할 수 없는 문자가 있습니다(U+%1).</translation>
    </message>
    <message>
        <source>The key holds “%1”, which a template leaves where a value is missing.</source>
        <translation>키에 “%1” 문구가 있습니다. 값이 없을 때 템플릿이 남기는 문구입니다.</translation>
    </message>
    <message>
        <source>A key is a string, a whole number or a list of those, and %1 is not.</source>
        <translation>키는 문자열, 정수 또는 이들의 목록이어야 합니다. %1 값은 해당하지 않습니다.</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write digits with a decimal point and no grouping, such as 1234.50.</source>
        <translation>“%1” 값은 금액이 아닙니다. 자릿수 구분 없이 숫자와 소수점으로 입력하세요(예: 1234.50).</translation>
    </message>
    <message>
        <source>“%1” is not a currency code such as USD or KRW.</source>
        <translation>“%1” 값은 통화 코드가 아닙니다(예: USD, KRW).</translation>
    </message>
    <message>
        <source>The flow %1 allows one effect per period, so it needs a date: a day such as 2027-01-02, or “today”.</source>
        <translation>%1 플로우는 기간당 한 번만 처리하므로 날짜가 필요합니다. 2027-01-02 같은 날짜 또는 “today”를 입력하세요.</translation>
    </message>
    <message>
        <source>The flow %1 has no period, so it takes no date.</source>
        <translation>%1 플로우에는 기간이 없으므로 날짜를 받지 않습니다.</translation>
    </message>
    <message>
        <source>“%1” must be one line of at most %2 characters.</source>
        <translation>“%1” 값은 %2자 이하의 한 줄이어야 합니다.</translation>
    </message>
    <message>
        <source>Already done: %1 handled it by hand.</source>
        <translation>이미 완료되었습니다. %1 님이 수동으로 처리했습니다.</translation>
    </message>
    <message>
        <source>Already done, by %1.</source>
        <translation>이미 완료되었습니다(처리: %1).</translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation>참조 번호: %1.</translation>
    </message>
    <message>
        <source>%1 has taken this item and is on it.</source>
        <translation>%1 님이 이 항목을 맡아 처리하고 있습니다.</translation>
    </message>
    <message>
        <source>%1 has the key: an attempt is running.</source>
        <translation>%1에서 키를 선점하여 시도가 진행 중입니다.</translation>
    </message>
    <message>
        <source>%1 has already handed it to the automation.</source>
        <translation>%1 님이 이미 자동화에 전달했습니다.</translation>
    </message>
    <message>
        <source>Done by hand</source>
        <translation>수동 처리됨</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>시작 전</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>검토 필요</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>폐기됨</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>I am on it</source>
        <translation>내가 맡기</translation>
    </message>
    <message>
        <source>Release the hold</source>
        <translation>보류 해제</translation>
    </message>
    <message>
        <source>Mark as handled</source>
        <translation>수동 처리로 표시</translation>
    </message>
    <message>
        <source>It happened</source>
        <translation>처리됨</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>처리되지 않음</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>재실행</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>폐기</translation>
    </message>
    <message>
        <source>Accept the change</source>
        <translation>변경 수락</translation>
    </message>
    <message>
        <source>Ignore the change</source>
        <translation>변경 무시</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>메모 추가</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>담당자 지정</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>다시 열기</translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation>한 번 더 처리</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>적용됨</translation>
    </message>
    <message>
        <source>Changed in the meantime</source>
        <translation>그사이 변경됨</translation>
    </message>
    <message>
        <source>Somebody is on it</source>
        <translation>다른 사람이 맡고 있음</translation>
    </message>
    <message>
        <source>Not allowed for this role</source>
        <translation>이 역할에는 허용되지 않음</translation>
    </message>
    <message>
        <source>The decision&apos;s id was used for another decision</source>
        <translation>결정 ID가 다른 결정에 이미 사용됨</translation>
    </message>
    <message>
        <source>The key has never been seen</source>
        <translation>접수된 적 없는 키</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>이미 완료됨</translation>
    </message>
    <message>
        <source>Dismissed: it must not happen</source>
        <translation>폐기됨: 처리하면 안 됨</translation>
    </message>
    <message>
        <source>An attempt is running</source>
        <translation>시도가 진행 중임</translation>
    </message>
    <message>
        <source>It may have happened, and needs a verdict first</source>
        <translation>처리되었을 수 있어 먼저 판정이 필요함</translation>
    </message>
    <message>
        <source>It is known not to have happened</source>
        <translation>처리되지 않은 것으로 확인됨</translation>
    </message>
    <message>
        <source>It has not been started</source>
        <translation>아직 시작되지 않음</translation>
    </message>
    <message>
        <source>A changed payload awaits a decision</source>
        <translation>변경된 데이터가 결정을 기다리는 중</translation>
    </message>
    <message>
        <source>The flow is paused</source>
        <translation>플로우가 일시 중지됨</translation>
    </message>
    <message>
        <source>Already waiting for its next attempt</source>
        <translation>이미 다음 시도를 기다리는 중</translation>
    </message>
    <message>
        <source>Nobody holds it</source>
        <translation>보류한 사람이 없음</translation>
    </message>
    <message>
        <source>No changed payload is waiting</source>
        <translation>대기 중인 변경 데이터가 없음</translation>
    </message>
    <message>
        <source>It would repeat the effect, which is decided one item at a time</source>
        <translation>한 번 더 처리되므로 항목별로 결정해야 함</translation>
    </message>
    <message>
        <source>%1 changed this item in the meantime.</source>
        <translation>그사이 이 항목이 변경되었습니다(변경: %1).</translation>
    </message>
    <message>
        <source>Its state now: %1.</source>
        <translation>현재 상태: %1.</translation>
    </message>
    <message>
        <source>This key is known with another payload, and a person decides which one counts.</source>
        <translation>이 키는 다른 데이터로 기록되어 있으며, 어느 쪽이 맞는지는 사람이 결정합니다.</translation>
    </message>
    <message>
        <source>The last attempt failed, and this claim cannot start another.</source>
        <translation>마지막 시도가 실패했으며, 이 선점 요청으로는 새 시도를 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>This was already done, in an earlier revision.</source>
        <translation>이전 리비전에서 이미 완료되었습니다.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>차단됨</translation>
    </message>
    <message>
        <source>Suspected</source>
        <translation>중복 의심</translation>
    </message>
    <message>
        <source>Happened twice</source>
        <translation>두 번 처리됨</translation>
    </message>
    <message>
        <source>Another run repeated the step without claiming, as a Retry button does.</source>
        <translation>재시도(Retry) 버튼을 눌렀을 때처럼 다른 실행이 선점 없이 단계를 반복했습니다.</translation>
    </message>
    <message>
        <source>It was handled by hand on top of other work.</source>
        <translation>다른 작업과 겹쳐서 수동으로 처리되었습니다.</translation>
    </message>
    <message>
        <source>An earlier revision, thought not to have happened, reported that it did.</source>
        <translation>처리되지 않은 줄 알았던 이전 리비전에서 처리되었다는 보고가 왔습니다.</translation>
    </message>
    <message>
        <source>This batch has %1 entries, and the limit is %2.</source>
        <translation>이 배치는 %1건이며 한도는 %2건입니다.</translation>
    </message>
    <message>
        <source>This token is not known to the ledger, or has been revoked.</source>
        <translation>원장에 없거나 해지된 토큰입니다.</translation>
    </message>
    <message>
        <source>The ledger&apos;s path is empty. Check --ledger and ONCEBOOK_LEDGER.</source>
        <translation>원장 경로가 비어 있습니다. --ledger와 ONCEBOOK_LEDGER를 확인하세요.</translation>
    </message>
    <message>
        <source>A bulk decision needs a filter or a list of items.</source>
        <translation>일괄 결정에는 필터나 항목 목록이 필요합니다.</translation>
    </message>
    <message>
        <source>More than %1 items match. Narrow the filter.</source>
        <translation>일치하는 항목이 %1건을 넘습니다. 필터를 좁히세요.</translation>
    </message>
    <message>
        <source>There is no bulk decision %1. A preview lasts a day.</source>
        <translation>%1번 일괄 결정은 없습니다. 미리 보기는 하루 동안 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 has set %2 to “%3” in the meantime. Nothing was changed.</source>
        <translation>그사이 %1 님이 %2 값을 바꿨습니다(현재 “%3”). 요청한 변경은 적용되지 않았습니다.</translation>
    </message>
    <message>
        <source>There is a flow named %1 already.</source>
        <translation>%1 플로우가 이미 있습니다.</translation>
    </message>
    <message>
        <source>%1 has items, so the settings that make its keys are fixed: a change would make old work look new. Add another flow instead.</source>
        <translation>%1 플로우에는 항목이 있어 키를 만드는 설정을 바꿀 수 없습니다. 바꾸면 지난 작업이 새 작업처럼 보이게 됩니다. 대신 다른 플로우를 추가하세요.</translation>
    </message>
    <message>
        <source>Entry %1 of the decision log is not a change of settings.</source>
        <translation>결정 기록 %1번은 설정 변경이 아닙니다.</translation>
    </message>
    <message>
        <source>The flow %1 has never seen the key “%2”.</source>
        <translation>%1 플로우에는 “%2” 키가 접수된 적이 없습니다.</translation>
    </message>
    <message>
        <source>There is a token named “%1” already. Revoke it first, or choose another name.</source>
        <translation>“%1” 토큰이 이미 있습니다. 먼저 해지하거나 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>No token named “%1” is in use.</source>
        <translation>사용 중인 “%1” 토큰이 없습니다.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>요청이 취소되었습니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Send a token in the header “Authorization: Bearer TOKEN”. “oncebook token add” makes one.</source>
        <translation>“Authorization: Bearer TOKEN” 헤더로 토큰을 보내세요. 토큰은 “oncebook token add” 명령으로 만듭니다.</translation>
    </message>
    <message>
        <source>There is no route %1.</source>
        <translation>%1 경로는 없습니다.</translation>
    </message>
    <message>
        <source>This route takes %1.</source>
        <translation>이 경로는 %1 요청만 받습니다.</translation>
    </message>
    <message>
        <source>The ledger cannot be read.</source>
        <translation>원장을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>A parameter is not percent-encoded UTF-8.</source>
        <translation>퍼센트 인코딩된 UTF-8이 아닌 매개변수가 있습니다.</translation>
    </message>
    <message>
        <source>The parameter “%1” is given twice.</source>
        <translation>“%1” 매개변수가 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>The body is larger than the limit of %1 bytes.</source>
        <translation>본문이 한도인 %1바이트를 넘습니다.</translation>
    </message>
    <message>
        <source>The request line and headers are larger than the limit of %1 bytes.</source>
        <translation>요청 줄과 헤더가 한도인 %1바이트를 넘습니다.</translation>
    </message>
    <message>
        <source>The request did not arrive in time.</source>
        <translation>요청이 제때 도착하지 않았습니다.</translation>
    </message>
    <message>
        <source>This is not valid HTTP: %1.</source>
        <translation>올바른 HTTP가 아닙니다: %1.</translation>
    </message>
    <message>
        <source>Cannot listen at %1: %2</source>
        <translation>%1에서 연결을 받을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The service has reached its limit of %1 connections.</source>
        <translation>서비스가 연결 한도인 %1개에 도달했습니다.</translation>
    </message>
    <message>
        <source>“%1” is not an address and port such as 127.0.0.1:7411.</source>
        <translation>“%1” 값은 주소와 포트가 아닙니다(예: 127.0.0.1:7411).</translation>
    </message>
    <message>
        <source>Counters that disagree with the items: %1</source>
        <translation>항목과 맞지 않는 카운터: %1</translation>
    </message>
    <message>
        <source>Records whose item is missing: %1</source>
        <translation>항목이 없는 기록: %1</translation>
    </message>
    <message>
        <source>Items whose flow is missing: %1</source>
        <translation>플로우가 없는 항목: %1</translation>
    </message>
    <message>
        <source>Items without history: %1</source>
        <translation>이력이 없는 항목: %1</translation>
    </message>
    <message>
        <source>Items whose attempts are not all on record: %1</source>
        <translation>시도 기록이 일부 빠진 항목: %1</translation>
    </message>
    <message>
        <source>Running items without a lease: %1</source>
        <translation>응답 기한 없이 진행 중인 항목: %1</translation>
    </message>
    <message>
        <source>Done items with no record of an effect: %1</source>
        <translation>처리 기록이 없는 완료 항목: %1</translation>
    </message>
    <message>
        <source>Items that could be granted again although they may have happened: %1</source>
        <translation>처리되었을 수 있는데도 다시 허가될 수 있는 항목: %1</translation>
    </message>
    <message>
        <source>Changed items whose new payload is missing: %1</source>
        <translation>새 데이터가 없는 변경 항목: %1</translation>
    </message>
    <message>
        <source>Decisions missing from the log: %1</source>
        <translation>기록에서 빠진 결정: %1</translation>
    </message>
    <message>
        <source>A viewer cannot see payloads or errors, and so cannot filter by them.</source>
        <translation>열람자는 데이터와 오류를 볼 수 없으므로 이를 기준으로 필터링할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no flow named “%1”. Check the name, or add the flow first.</source>
        <translation>“%1” 플로우는 없습니다. 이름을 확인하거나 먼저 플로우를 추가하세요.</translation>
    </message>
    <message>
        <source>This cursor is not from a list with this order.</source>
        <translation>이 커서는 같은 정렬 순서의 목록에서 나온 것이 아닙니다.</translation>
    </message>
    <message>
        <source>A viewer cannot see errors, and so cannot sort by them.</source>
        <translation>열람자는 오류를 볼 수 없으므로 오류를 기준으로 정렬할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Oncebook: its format is %2, and this version reads up to %3. It was left untouched.</source>
        <translation>%1 파일은 더 새로운 Oncebook 버전에서 만들었습니다. 파일 형식은 %2이며 이 버전은 %3까지 읽습니다. 파일은 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 파일을 열 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The ledger %1 was moved or deleted while it was open.</source>
        <translation>%1 원장이 열려 있는 동안 이동되거나 삭제되었습니다.</translation>
    </message>
    <message>
        <source>The guard %1 has been removed from the file.</source>
        <translation>%1 보호 장치가 파일에서 제거되었습니다.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be used: %2</source>
        <translation>%1 원장을 사용할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>There is no ledger at %1. Check the path, or make one with “oncebook init”.</source>
        <translation>%1에 원장이 없습니다. 경로를 확인하거나 “oncebook init” 명령으로 만드세요.</translation>
    </message>
    <message>
        <source>%1 is not an Oncebook ledger. It was left untouched.</source>
        <translation>%1 파일은 Oncebook 원장이 아닙니다. 파일은 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left untouched.</source>
        <translation>%1 파일이 이미 있어 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>%1 holds the last changes of a ledger that was here. Move it away first.</source>
        <translation>%1 파일에는 여기 있던 원장의 마지막 변경 내용이 들어 있습니다. 먼저 다른 곳으로 옮기세요.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>%1 파일을 잠글 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Another process has kept the ledger locked for %1.</source>
        <translation>다른 프로세스가 %1 동안 원장을 잠그고 있습니다.</translation>
    </message>
    <message>
        <source>A time-out can be a day at most.</source>
        <translation>제한 시간은 최대 하루입니다.</translation>
    </message>
    <message>
        <source>A worker will try again by itself. Time until then: %1. You can also re-run it now.</source>
        <translation>워커가 자동으로 다시 시도합니다. 남은 시간: %1. 지금 재실행할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Refused events cleared</source>
        <translation>거부된 이벤트 집계 초기화됨</translation>
    </message>
    <message>
        <source>Where work is sent</source>
        <translation>작업을 보낼 곳</translation>
    </message>
    <message>
        <source>Asking the other side</source>
        <translation>상대측 조회</translation>
    </message>
    <message>
        <source>Keys and webhooks</source>
        <translation>키와 웹훅</translation>
    </message>
    <message>
        <source>“%1” is not a value. Use {key}, {flow}, {date}, {external_id}, {idempotency_key}, {payload.FIELD}, ${env:NAME} or ${file:/PATH}.</source>
        <translation>사용할 수 없는 값입니다: “%1”. {key}, {flow}, {date}, {external_id}, {idempotency_key}, {payload.FIELD}, ${env:NAME}, ${file:/PATH} 중에서 사용하세요.</translation>
    </message>
    <message>
        <source>A secret&apos;s file needs its full path.</source>
        <translation>시크릿 파일은 전체 경로로 지정해야 합니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be put in an address, where it would lead to another one.</source>
        <translation>“%1” 값은 주소에 넣을 수 없습니다. 넣으면 다른 주소를 가리키게 됩니다.</translation>
    </message>
    <message>
        <source>A header&apos;s value cannot hold a line break or another control character.</source>
        <translation>헤더 값에는 줄 바꿈이나 다른 제어 문자를 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>This must be a full http:// or https:// address, with its host written out.</source>
        <translation>호스트를 직접 적은 완전한 http:// 또는 https:// 주소여야 합니다.</translation>
    </message>
    <message>
        <source>The ledger stores no secrets. Say where this one is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>원장은 시크릿을 저장하지 않습니다. 보관된 위치를 지정하세요: ${env:NAME} 또는 ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Write one header as Name: value, or several as a JSON object. Host and the connection&apos;s own cannot be set.</source>
        <translation>헤더가 하나면 Name: value 형식으로, 여러 개면 JSON 객체로 적으세요. Host 및 연결 자체에 쓰이는 헤더는 설정할 수 없습니다.</translation>
    </message>
    <message>
        <source>A server&apos;s error is never an answer.</source>
        <translation>서버 오류는 조회 결과로 인정되지 않습니다.</translation>
    </message>
    <message>
        <source>Such as Authorization: Bearer ${env:SUPPLIER_TOKEN}. Write several as a JSON object.</source>
        <translation>예: Authorization: Bearer ${env:SUPPLIER_TOKEN}. 여러 개면 JSON 객체로 적으세요.</translation>
    </message>
    <message>
        <source>How long to wait for the reply. After that, nothing is known.</source>
        <translation>응답을 기다리는 시간입니다. 이 시간이 지나면 결과를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Where the payload is sent. It may hold {key} or {payload.FIELD}.</source>
        <translation>데이터를 보낼 주소입니다. {key} 또는 {payload.FIELD} 값을 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Those that also mean that trying again cannot help. Only a person can then re-run the item.</source>
        <translation>그중 다시 시도해도 소용없음을 뜻하는 코드입니다. 이 경우 사람만 항목을 재실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>When the ledger sends again what is known not to have happened: none, standard, zapier, make, or gaps such as 10s,5m. Empty means standard for a hook, and else none.</source>
        <translation>처리되지 않은 것이 확실한 건을 원장이 다시 보내는 일정입니다: none, standard, zapier, make 또는 10s,5m 같은 간격. 비워 두면 hook 설정이 있을 때는 standard, 없을 때는 none입니다.</translation>
    </message>
    <message>
        <source>How many queued sends may be under way at once.</source>
        <translation>대기열에서 동시에 진행할 수 있는 전송 수입니다.</translation>
    </message>
    <message>
        <source>After this many sends in a row have failed, the flow pauses itself. 0 means never.</source>
        <translation>전송이 이 횟수만큼 연속으로 실패하면 플로우가 자동으로 일시 중지됩니다. 0이면 중지하지 않습니다.</translation>
    </message>
    <message>
        <source>Where to ask whether an effect exists, such as https://supplier.example/orders?ref={key}.</source>
        <translation>처리 내역이 있는지 조회할 주소입니다. 예: https://supplier.example/orders?ref={key}.</translation>
    </message>
    <message>
        <source>The field of the reply that holds the other side&apos;s reference.</source>
        <translation>응답에서 상대측의 참조 번호가 담긴 필드입니다.</translation>
    </message>
    <message>
        <source>Codes or values that mean that it exists, such as status=paid. Empty means any successful reply with a reference.</source>
        <translation>처리 내역이 있음을 뜻하는 코드나 값입니다. 예: status=paid. 비워 두면 참조 번호가 있는 모든 성공 응답이 해당합니다.</translation>
    </message>
    <message>
        <source>Those that mean that it is still being worked on, such as status=queued. Empty means 202.</source>
        <translation>아직 처리 중임을 뜻하는 코드나 값입니다. 예: status=queued. 비워 두면 202입니다.</translation>
    </message>
    <message>
        <source>Those that mean that it does not exist, such as orders=[]. Empty means 404.</source>
        <translation>처리 내역이 없음을 뜻하는 코드나 값입니다. 예: orders=[]. 비워 두면 404입니다.</translation>
    </message>
    <message>
        <source>How often an uncertain item is looked up.</source>
        <translation>불확실한 항목을 조회하는 주기입니다.</translation>
    </message>
    <message>
        <source>How many times it is looked up without a person asking.</source>
        <translation>사람이 요청하지 않아도 자동으로 조회하는 횟수입니다.</translation>
    </message>
    <message>
        <source>How many look-ups the whole flow may make in a minute.</source>
        <translation>플로우 전체에서 1분 동안 조회할 수 있는 횟수입니다.</translation>
    </message>
    <message>
        <source>Look before every send, and send only what is absent.</source>
        <translation>보내기 전에 매번 조회하고, 상대측에 없는 것만 보냅니다.</translation>
    </message>
    <message>
        <source>Let two “absent” answers after the lease count as “it did not happen”, without a person.</source>
        <translation>응답 기한이 지난 뒤 “없음” 응답을 두 번 받으면, 사람의 확인 없이 “처리되지 않음”으로 간주합니다.</translation>
    </message>
    <message>
        <source>How far apart those two answers must be.</source>
        <translation>그 두 응답 사이에 필요한 최소 간격입니다.</translation>
    </message>
    <message>
        <source>A flow has %1.url or %1.command, not both.</source>
        <translation>플로우에는 %1.url, %1.command 중 하나만 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>How the key is built from a request, such as header:X-Shop,body:order.id. Fixed once the flow has items.</source>
        <translation>요청에서 키를 만드는 방법입니다. 예: header:X-Shop,body:order.id. 플로우에 항목이 생기면 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Who sends this flow&apos;s webhooks. That decides how they are verified, and where their event id is.</source>
        <translation>이 플로우의 웹훅 발신자입니다. 이에 따라 검증 방법과 이벤트 ID의 위치가 정해집니다.</translation>
    </message>
    <message>
        <source>Where the sender&apos;s secret is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>발신자의 시크릿이 보관된 위치입니다: ${env:NAME} 또는 ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Set lookup.url or lookup.command first.</source>
        <translation>먼저 lookup.url 또는 lookup.command 값을 설정하세요.</translation>
    </message>
    <message>
        <source>To trust “absent”, say in lookup.absent_when what proves it. A wrong address gives 404 too.</source>
        <translation>“없음” 응답을 신뢰하려면 그 근거가 되는 조건을 lookup.absent_when에 지정하세요. 주소가 잘못되어도 404가 반환됩니다.</translation>
    </message>
    <message>
        <source>This look-up would get the same answer for every item. Put {key} or another of the item&apos;s values in it.</source>
        <translation>이대로 조회하면 모든 항목이 같은 응답을 받습니다. {key} 또는 항목의 다른 값을 넣으세요.</translation>
    </message>
    <message>
        <source>Set hook and hook.secret together.</source>
        <translation>hook, hook.secret 값을 함께 설정하세요.</translation>
    </message>
    <message>
        <source>Received, to be delivered</source>
        <translation>수신됨, 전달 예정</translation>
    </message>
    <message>
        <source>Looked up: %1</source>
        <translation>조회 결과: %1</translation>
    </message>
    <message>
        <source>Marked as seen, with no effect</source>
        <translation>처리 없이 확인한 것으로 표시됨</translation>
    </message>
    <message>
        <source>A look-up showed that the other side had it already, so nothing was sent.</source>
        <translation>조회 결과 상대측에 이미 있어 아무것도 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>The look-up gave no answer, so nothing was sent.</source>
        <translation>조회 결과를 얻지 못해 아무것도 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>The hook&apos;s secret could be guessed: it needs %1 characters or more.</source>
        <translation>웹훅 시크릿이 추측될 수 있습니다. %1자 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The secret is missing or wrong.</source>
        <translation>시크릿이 없거나 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>The signature is missing, or does not match the body and the secret.</source>
        <translation>서명이 없거나, 본문 및 시크릿과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The signature&apos;s time is more than %1 from the ledger&apos;s clock.</source>
        <translation>서명 시각과 원장 시계의 차이가 허용 범위(%1)를 넘습니다.</translation>
    </message>
    <message>
        <source>The Idempotency-Key starts with a quote, but is not one quoted string.</source>
        <translation>Idempotency-Key 값이 따옴표로 시작하지만, 따옴표로 묶인 하나의 문자열이 아닙니다.</translation>
    </message>
    <message>
        <source>Write each part of the key as header:NAME, body:FIELD or query:NAME, with commas between them.</source>
        <translation>키의 각 부분을 header:NAME, body:FIELD 또는 query:NAME 형식으로 적고 쉼표로 구분하세요.</translation>
    </message>
    <message>
        <source>The key needs one string or number in the field “%1”.</source>
        <translation>키를 만들려면 “%1” 필드에 문자열이나 숫자가 하나만 있어야 합니다.</translation>
    </message>
    <message>
        <source>The key needs %1, which is missing or blank.</source>
        <translation>키에 필요한 %1 값이 없거나 비어 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” 값은 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 has already asked for it to be sent.</source>
        <translation>이미 전송이 요청되었습니다. 요청자: %1.</translation>
    </message>
    <message>
        <source>The other side has it</source>
        <translation>상대측에 있음</translation>
    </message>
    <message>
        <source>The other side is still working on it</source>
        <translation>상대측에서 아직 처리 중</translation>
    </message>
    <message>
        <source>The other side does not have it</source>
        <translation>상대측에 없음</translation>
    </message>
    <message>
        <source>The other side gave no usable answer</source>
        <translation>상대측의 유효한 응답 없음</translation>
    </message>
    <message>
        <source>No usable key</source>
        <translation>유효한 키 없음</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>검증 실패</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>사용 불가</translation>
    </message>
    <message>
        <source>Only an admin who opens the ledger directly can set a command, a secret, or an address that receives one.</source>
        <translation>명령, 시크릿, 시크릿을 받는 주소는 원장을 직접 연 관리자만 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>“by” names the field to compare, and goes with keep=higher or keep=later.</source>
        <translation>“by”는 비교할 필드를 지정하며, keep=higher 또는 keep=later와 함께 씁니다.</translation>
    </message>
    <message>
        <source>Give “fields” or “except”, not both.</source>
        <translation>“fields”, “except” 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>The flow %1 has no look-up. Set lookup.url or lookup.command.</source>
        <translation>%1 플로우에는 조회 설정이 없습니다. lookup.url 또는 lookup.command 값을 설정하세요.</translation>
    </message>
    <message>
        <source>This hook&apos;s secret cannot be read.</source>
        <translation>이 웹훅의 시크릿을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The flow %1 has no direct target to send to. Set target.url and target.mode=direct.</source>
        <translation>%1 플로우에는 직접 보낼 전송 대상이 없습니다. target.url 값을 지정하고 target.mode=direct로 설정하세요.</translation>
    </message>
    <message>
        <source>No flow of this name takes webhooks without a token.</source>
        <translation>토큰 없이 웹훅을 받는 플로우 중에 이 이름은 없습니다.</translation>
    </message>
    <message>
        <source>The secret in the variable %1 is not set for this process.</source>
        <translation>이 프로세스에는 %1 변수의 시크릿이 설정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The secret in the file %1 is empty, or cannot be read.</source>
        <translation>%1 파일의 시크릿이 비어 있거나 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The workflow at %1 cannot be reached.</source>
        <translation>%1 주소의 워크플로우에 연결할 수 없습니다.</translation>
    </message>
    <message>
        <source>Without a workflow to call, the drill listens on this machine only.</source>
        <translation>호출할 워크플로우가 없으면 인수 테스트는 이 컴퓨터 안에서만 연결을 받습니다.</translation>
    </message>
    <message>
        <source>The body must hold the event&apos;s ref.</source>
        <translation>본문에 이벤트의 ref 값이 있어야 합니다.</translation>
    </message>
    <message>
        <source>Nothing happened.</source>
        <translation>아무것도 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>Nothing arrived</source>
        <translation>도착한 건 없음</translation>
    </message>
    <message>
        <source>The same event, twice</source>
        <translation>같은 이벤트 두 번</translation>
    </message>
    <message>
        <source>The same event, eight times at once</source>
        <translation>같은 이벤트 동시에 여덟 번</translation>
    </message>
    <message>
        <source>The same row twice in one input</source>
        <translation>한 입력에 같은 행 두 번</translation>
    </message>
    <message>
        <source>Finished work is re-run by hand</source>
        <translation>완료된 작업을 수동으로 재실행</translation>
    </message>
    <message>
        <source>The reply is lost, and it is retried twice</source>
        <translation>응답 유실 후 두 번 재시도</translation>
    </message>
    <message>
        <source>One of three rows fails, and the batch runs again</source>
        <translation>세 행 중 하나가 실패한 후 배치 재실행</translation>
    </message>
    <message>
        <source>The same key comes with another amount</source>
        <translation>같은 키에 다른 금액</translation>
    </message>
    <message>
        <source>An event has no key</source>
        <translation>키가 없는 이벤트</translation>
    </message>
    <message>
        <source>The ledger&apos;s history is lost</source>
        <translation>원장 이력 유실</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>통과 못 함</translation>
    </message>
    <message>
        <source>Acceptance drill</source>
        <translation>인수 테스트</translation>
    </message>
    <message>
        <source>Tried: %1</source>
        <translation>테스트 대상: %1</translation>
    </message>
    <message>
        <source>The numbers are effects for each order, as a stand-in target counted them. No live flow was involved.</source>
        <translation>숫자는 모의 대상이 집계한 주문별 처리 횟수입니다. 운영 중인 플로우는 사용하지 않았습니다.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>예상</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>실제</translation>
    </message>
    <message>
        <source>External trace</source>
        <translation>외부 기록</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>It may have happened, so it is not sent again until a person or a look-up has settled it.</source>
        <translation>처리되었을 수 있으므로, 사람이나 조회를 통해 결과가 확정될 때까지 다시 보내지 않습니다.</translation>
    </message>
    <message>
        <source>This item has no single value for {%1}.</source>
        <translation>이 항목에는 {%1} 자리에 넣을 단일 값이 없습니다.</translation>
    </message>
    <message>
        <source>The look-up did not find it. If its run has ended, say that it did not happen, and re-run it.</source>
        <translation>조회에서 찾지 못했습니다. 실행이 끝났다면 처리되지 않았다고 판정한 뒤 재실행하세요.</translation>
    </message>
    <message>
        <source>%1 in %2: left for the automation&apos;s next claim</source>
        <translation>%2 %1건: 자동화의 다음 선점을 기다림</translation>
    </message>
    <message>
        <source>%1 in %2: sent once each to %3</source>
        <translation>%2 %1건: %3에 한 번씩 전송</translation>
    </message>
    <message>
        <source>%1 in %2: handed to the automation at %3</source>
        <translation>%2 %1건: 자동화(%3)에 전달</translation>
    </message>
    <message>
        <source>There is no key. Send it in the header Idempotency-Key or Oncebook-Key, or give the flow a key rule.</source>
        <translation>키가 없습니다. Idempotency-Key 또는 Oncebook-Key 헤더로 보내거나 플로우에 키 규칙을 설정하세요.</translation>
    </message>
    <message>
        <source>It has no payload, so the target would get an empty request</source>
        <translation>데이터가 없어 대상이 빈 요청을 받게 됩니다</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>통화</translation>
    </message>
    <message>
        <source>Date of the period</source>
        <translation>기간의 날짜</translation>
    </message>
    <message>
        <source>Result data</source>
        <translation>결과 데이터</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>File imported</source>
        <translation>파일 가져옴</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>가져옴</translation>
    </message>
    <message>
        <source>The keys seem to hold a time. If a retry gets a new time, it gets a new key and is not stopped.</source>
        <translation>키에 시각이 들어 있는 것 같습니다. 재시도할 때 시각이 바뀌면 키도 바뀌어 중복을 막지 못합니다.</translation>
    </message>
    <message>
        <source>The keys seem to hold a random value. That is safe only if a retry keeps the same one.</source>
        <translation>키에 무작위 값이 들어 있는 것 같습니다. 재시도할 때 같은 값이 유지되어야만 안전합니다.</translation>
    </message>
    <message>
        <source>The keys seem to hold mail addresses. Keys are kept for ever and everyone on the team sees them.</source>
        <translation>키에 이메일 주소가 들어 있는 것 같습니다. 키는 영구 보관되며 팀원 모두가 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The keys seem to hold phone numbers. Keys are kept for ever and everyone on the team sees them.</source>
        <translation>키에 전화번호가 들어 있는 것 같습니다. 키는 영구 보관되며 팀원 모두가 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>File %1, row %2</source>
        <translation>파일 %1, %2행</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>파일 %1</translation>
    </message>
    <message>
        <source>The other side&apos;s export has it twice.</source>
        <translation>상대측 파일에 두 번 있습니다.</translation>
    </message>
    <message>
        <source>“%1” could be day first or month first, and no other row shows which. Choose the date order (--date-order).</source>
        <translation>“%1”은(는) 일이 먼저인지 월이 먼저인지 다른 행으로도 알 수 없습니다. 날짜 순서를 선택하세요(--date-order).</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>“%1”은(는) 날짜가 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a fraction, and no other row shows which. Choose the decimal mark (--decimal).</source>
        <translation>“%1”은(는) 천 단위인지 소수인지 다른 행으로도 알 수 없습니다. 소수점 기호를 선택하세요(--decimal).</translation>
    </message>
    <message>
        <source>“%1” is not an amount, or is not written like the others.</source>
        <translation>“%1”은(는) 금액이 아니거나 다른 행과 표기가 다릅니다.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this id to “%1”, and its digits are lost. Export it again with this column as text.</source>
        <translation>스프레드시트가 이 ID를 “%1”(으)로 반올림하여 자릿수가 사라졌습니다. 이 열을 텍스트로 하여 다시 내보내세요.</translation>
    </message>
    <message>
        <source>Row %1 has a quote that is never closed, or is longer than %2 bytes.</source>
        <translation>%1행에 닫히지 않은 따옴표가 있거나 행이 %2바이트보다 깁니다.</translation>
    </message>
    <message>
        <source>%1 belongs to a ledger, and was left untouched.</source>
        <translation>%1은(는) 원장의 파일이므로 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Say which column is the state, or what all rows are (--as).</source>
        <translation>상태 열이나 모든 행의 상태를 지정하세요(--as).</translation>
    </message>
    <message>
        <source>Say which flow the rows belong to (--flow).</source>
        <translation>행이 속한 플로우를 지정하세요(--flow).</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>Rows %1 and %2 differ, but both have the key “%3”.</source>
        <translation>%1행과 %2행은 서로 다르지만 키가 모두 “%3”입니다.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 look like one event, but have different keys.</source>
        <translation>%1행과 %2행은 같은 이벤트로 보이지만 키가 다릅니다.</translation>
    </message>
    <message>
        <source>Rows with a blank or unusable key, which would be refused: %1.</source>
        <translation>키가 비었거나 쓸 수 없어 거부될 행: %1.</translation>
    </message>
    <message>
        <source>Rows that share a key with a different event, and would be held back: %1.</source>
        <translation>다른 이벤트와 키가 같아 처리되지 않을 행: %1.</translation>
    </message>
    <message>
        <source>Rows that repeat an event under another key, and would happen twice: %1.</source>
        <translation>같은 이벤트인데 키가 달라 두 번 처리될 행: %1.</translation>
    </message>
    <message>
        <source>In this sample, these would make a better key: %1.</source>
        <translation>이 표본에서 더 나은 키: %1.</translation>
    </message>
    <message>
        <source>Nothing was applied, since some rows cannot be read (%1). Mend or skip them (--skip-bad-rows). %2</source>
        <translation>읽을 수 없는 행(%1)이 있어 아무것도 적용하지 않았습니다. 고치거나 건너뛰세요(--skip-bad-rows). %2</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1에 행이 없습니다.</translation>
    </message>
    <message>
        <source>Row %1 must have exactly one column named “%2”. Its columns are: %3.</source>
        <translation>%1행에 “%2” 열이 정확히 하나 있어야 합니다. 현재 열: %3.</translation>
    </message>
    <message>
        <source>Say which column is the key (--key). The columns are: %1.</source>
        <translation>키 열을 지정하세요(--key). 현재 열: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Row %1, column “%2”</source>
        <translation>%1행, “%2” 열</translation>
    </message>
    <message>
        <source>It has more cells than the header. A value with a separator in it needs quotes.</source>
        <translation>머리글보다 셀이 많습니다. 구분자가 들어 있는 값은 따옴표로 감싸야 합니다.</translation>
    </message>
    <message>
        <source>Say what the state “%1” means (--state).</source>
        <translation>상태 “%1”의 의미를 지정하세요(--state).</translation>
    </message>
    <message>
        <source>Say which column is the reference (--column external_id=NAME).</source>
        <translation>참조 번호 열을 지정하세요(--column external_id=NAME).</translation>
    </message>
    <message>
        <source>No row matches any item, so nothing is called absent. Check the flow and the key&apos;s column.</source>
        <translation>항목과 일치하는 행이 하나도 없어 아무것도 없음으로 판정하지 않습니다. 플로우와 키 열을 확인하세요.</translation>
    </message>
    <message>
        <source>A row that cannot be read could be any item&apos;s, so nothing is called absent.</source>
        <translation>읽을 수 없는 행이 어느 항목의 것인지 알 수 없어 아무것도 없음으로 판정하지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing is called absent until you say which period the export covers (--from).</source>
        <translation>파일에 포함된 기간을 지정해야 없음으로 판정할 수 있습니다(--from).</translation>
    </message>
    <message>
        <source>The export says nothing about these, so there is nothing to apply.</source>
        <translation>파일로는 이 항목들을 알 수 없어 적용할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Unsettled here, found there</source>
        <translation>여기서는 미결, 상대측에 있음</translation>
    </message>
    <message>
        <source>Uncertain here, absent there</source>
        <translation>여기서는 불확실, 상대측에 없음</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Twice there</source>
        <translation>상대측에 두 번 있음</translation>
    </message>
    <message>
        <source>Only there</source>
        <translation>상대측에만 있음</translation>
    </message>
    <message>
        <source>The amount differs</source>
        <translation>금액이 다름</translation>
    </message>
    <message>
        <source>Done here, absent there</source>
        <translation>여기서는 완료, 상대측에 없음</translation>
    </message>
    <message>
        <source>Records that they happened.</source>
        <translation>처리되었다고 기록합니다.</translation>
    </message>
    <message>
        <source>Records that they did not happen, so that they can be re-run. Their runs must have ended before the export was made.</source>
        <translation>처리되지 않았다고 기록하여 재실행할 수 있게 합니다. 해당 실행은 파일을 내보내기 전에 끝났어야 합니다.</translation>
    </message>
    <message>
        <source>Records that they happened, and opens an incident for each.</source>
        <translation>처리되었다고 기록하고 각각 사고로 등록합니다.</translation>
    </message>
    <message>
        <source>Records them as handled, so that no automation does them again.</source>
        <translation>수동 처리로 기록하여 자동화가 다시 처리하지 않게 합니다.</translation>
    </message>
    <message>
        <source>Adds a note with both amounts, and settles nothing.</source>
        <translation>두 금액을 메모로 남기며 판정은 하지 않습니다.</translation>
    </message>
    <message>
        <source>Reopens them for review.</source>
        <translation>검토할 수 있도록 다시 엽니다.</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device. Save it as a file first.</source>
        <translation>%1은(는) 파이프나 장치입니다. 먼저 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 bytes.</source>
        <translation>%1이(가) 한도인 %2바이트보다 큽니다.</translation>
    </message>
    <message>
        <source>%1 is an old .xls workbook, or has a password. Save it as .xlsx without one.</source>
        <translation>%1은(는) 예전 .xls 형식이거나 암호가 걸려 있습니다. 암호 없이 .xlsx로 저장하세요.</translation>
    </message>
    <message>
        <source>“%1” is not an encoding. Excel saves Korean as windows-949, and Russian as windows-1251.</source>
        <translation>“%1”은(는) 인코딩이 아닙니다. Excel은 한국어를 windows-949로, 러시아어를 windows-1251로 저장합니다.</translation>
    </message>
    <message>
        <source>%1 is not %2 text. Choose its encoding (--encoding): Excel saves Korean as windows-949, and Russian as windows-1251.</source>
        <translation>%1은(는) %2 텍스트가 아닙니다. 인코딩을 선택하세요(--encoding). Excel은 한국어를 windows-949로, 러시아어를 windows-1251로 저장합니다.</translation>
    </message>
    <message>
        <source>Choose a sheet or table (--sheet). This file has: %1.</source>
        <translation>시트나 테이블을 선택하세요(--sheet). 이 파일의 목록: %1.</translation>
    </message>
    <message>
        <source>This is one JSON list. Save it as JSON Lines: one object on each line.</source>
        <translation>하나의 JSON 목록입니다. 한 줄에 객체 하나씩인 JSON Lines로 저장하세요.</translation>
    </message>
    <message>
        <source>The workbook cannot be written: %1 JSON Lines has no such limits.</source>
        <translation>통합 문서를 쓸 수 없습니다: %1 JSON Lines에는 이런 제한이 없습니다.</translation>
    </message>
    <message>
        <source>A workbook holds %1 rows. Narrow the filter, or choose CSV or JSON Lines.</source>
        <translation>통합 문서에는 %1행까지 들어갑니다. 필터를 좁히거나 CSV 또는 JSON Lines를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is not an .xlsx workbook, or is damaged.</source>
        <translation>%1은(는) .xlsx 통합 문서가 아니거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>Unzipped, a part of %1 is larger than the limit of %2 bytes.</source>
        <translation>압축을 풀면 %1의 일부가 한도인 %2바이트보다 큽니다.</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>전송 전</translation>
    </message>
    <message>
        <source>Undelivered, trying again</source>
        <translation>미전달, 재시도 중</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>전달됨</translation>
    </message>
    <message>
        <source>Undelivered, given up</source>
        <translation>미전달, 포기함</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>철회됨</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>음소거됨</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>종료됨</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>확인됨</translation>
    </message>
    <message>
        <source>Paused: %1. New work is kept until you resume them.</source>
        <translation>일시 중지됨: %1. 재개할 때까지 새 작업은 보관됩니다.</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>최근 30일</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>이번 달</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>지난달</translation>
    </message>
    <message>
        <source>Channel added</source>
        <translation>채널 추가됨</translation>
    </message>
    <message>
        <source>Channel removed</source>
        <translation>채널 제거됨</translation>
    </message>
    <message>
        <source>Alert acknowledged</source>
        <translation>알림 확인됨</translation>
    </message>
    <message>
        <source>Alert silenced</source>
        <translation>알림 음소거됨</translation>
    </message>
    <message>
        <source>Duplicate reported</source>
        <translation>중복 신고됨</translation>
    </message>
    <message>
        <source>Incident reviewed</source>
        <translation>사고 검토됨</translation>
    </message>
    <message>
        <source>Incident closed</source>
        <translation>사고 종결됨</translation>
    </message>
    <message>
        <source>Incident recurred</source>
        <translation>사고 재발</translation>
    </message>
    <message>
        <source>Work is missing</source>
        <translation>작업 누락</translation>
    </message>
    <message>
        <source>Loops and missing work</source>
        <translation>루프 및 누락된 작업</translation>
    </message>
    <message>
        <source>Say in the console whether it happened. Do not re-run it on its platform.</source>
        <translation>처리 여부를 콘솔에 입력하세요. 해당 플랫폼에서 재실행하지 마세요.</translation>
    </message>
    <message>
        <source>Whether the run is still going, and whether the other side has it.</source>
        <translation>아직 실행 중인지, 상대측에 해당 건이 있는지.</translation>
    </message>
    <message>
        <source>Whether the other side has it.</source>
        <translation>상대측에 해당 건이 있는지.</translation>
    </message>
    <message>
        <source>The error, which the console shows.</source>
        <translation>콘솔에 표시된 오류.</translation>
    </message>
    <message>
        <source>Mend the cause and re-run it, or dismiss it.</source>
        <translation>원인을 해결하고 재실행하거나 폐기하세요.</translation>
    </message>
    <message>
        <source>Both references on the other side.</source>
        <translation>상대측의 두 참조 번호.</translation>
    </message>
    <message>
        <source>Have the other side cancel or refund the second one.</source>
        <translation>상대측에 두 번째 건의 취소나 환불을 요청하세요.</translation>
    </message>
    <message>
        <source>Whether an automation&apos;s own writes trigger it.</source>
        <translation>자동화가 직접 쓴 내용이 그 자동화를 다시 트리거하는지.</translation>
    </message>
    <message>
        <source>Open the incident, and pause every flow involved.</source>
        <translation>사고를 열고 관련 플로우를 모두 일시 중지하세요.</translation>
    </message>
    <message>
        <source>Whether the automation is on, and its trigger still fires.</source>
        <translation>자동화가 켜져 있고 트리거가 여전히 작동하는지.</translation>
    </message>
    <message>
        <source>Start it. The ledger skips whatever is done already.</source>
        <translation>자동화를 시작하세요. 이미 처리된 건은 원장이 건너뜁니다.</translation>
    </message>
    <message>
        <source>Whether the target is up, and still accepts its credentials.</source>
        <translation>전송 대상이 작동 중이고 인증 정보를 여전히 받아들이는지.</translation>
    </message>
    <message>
        <source>Go through the Recovery page, which ends by resuming the flow.</source>
        <translation>복구 페이지의 단계를 따르세요. 마지막 단계에서 플로우를 재개합니다.</translation>
    </message>
    <message>
        <source>Duplicates blocked %1</source>
        <translation>차단된 중복 %1</translation>
    </message>
    <message>
        <source>Events refused %1</source>
        <translation>거부된 이벤트 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stuck item(s)</source>
        <translation>
            <numerusform>%1: 멈춘 항목 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n item(s) to review</source>
        <translation>
            <numerusform>%1: 검토할 항목 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: gave up on %n item(s)</source>
        <translation>
            <numerusform>%1: 항목 %n개 처리 포기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n item(s) happened twice</source>
        <translation>
            <numerusform>%1: 항목 %n개 두 번 처리됨</numerusform>
        </translation>
    </message>
    <message>
        <source>A loop in %1</source>
        <translation>%1에서 루프 발생</translation>
    </message>
    <message>
        <source>%1: expected work has not come</source>
        <translation>%1: 예정된 작업이 오지 않음</translation>
    </message>
    <message>
        <source>%1 has paused itself, since its sends keep failing</source>
        <translation>%1: 전송이 계속 실패하여 자동으로 일시 중지됨</translation>
    </message>
    <message>
        <source>For the digest</source>
        <translation>요약용</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>심각</translation>
    </message>
    <message>
        <source>Where: %1</source>
        <translation>위치: %1</translation>
    </message>
    <message>
        <source>When: %1</source>
        <translation>시각: %1</translation>
    </message>
    <message>
        <source>Flow: %1</source>
        <translation>플로우: %1</translation>
    </message>
    <message>
        <source>Newest key: %1</source>
        <translation>최신 키: %1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>키: %1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>확인할 것: %1</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>다음 단계: %1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>담당자: %1</translation>
    </message>
    <message>
        <source>nobody yet</source>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>Over: %1</source>
        <translation>종료됨: %1</translation>
    </message>
    <message>
        <source>It lasted from %1 to %2.</source>
        <translation>%1부터 %2까지 지속되었습니다.</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>테스트: %1</translation>
    </message>
    <message>
        <source>If you can read all of this, as it stands, and nobody was pinged, the channel works.</source>
        <translation>이 내용이 모두 그대로 보이고 아무도 멘션되지 않았다면 채널이 정상입니다.</translation>
    </message>
    <message>
        <source>This is the last line.</source>
        <translation>마지막 줄입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n회</numerusform>
        </translation>
    </message>
    <message>
        <source>open since %1</source>
        <translation>%1부터 미해결</translation>
    </message>
    <message>
        <source>acknowledged by %1</source>
        <translation>%1 님이 확인함</translation>
    </message>
    <message>
        <source>over</source>
        <translation>종료됨</translation>
    </message>
    <message>
        <source>More alerts, for the next digest: %1</source>
        <translation>다음 요약으로 넘긴 알림: %1</translation>
    </message>
    <message>
        <source>By flow:</source>
        <translation>플로우별:</translation>
    </message>
    <message>
        <source>Digest since %1</source>
        <translation>%1 이후 요약</translation>
    </message>
    <message>
        <source>Write a time of day such as 09:00, or “none”.</source>
        <translation>09:00 같은 시각이나 “none”을 입력하세요.</translation>
    </message>
    <message>
        <source>The mail server: smtps://HOST:465, or smtp://HOST:587 for STARTTLS.</source>
        <translation>메일 서버입니다. smtps://HOST:465 형식이며, STARTTLS는 smtp://HOST:587 형식입니다.</translation>
    </message>
    <message>
        <source>Empty means Telegram&apos;s own server.</source>
        <translation>비워 두면 Telegram 자체 서버를 사용합니다.</translation>
    </message>
    <message>
        <source>Its base address, such as http://127.0.0.1:9093.</source>
        <translation>기본 주소입니다(예: http://127.0.0.1:9093).</translation>
    </message>
    <message>
        <source>The webhook&apos;s address, or where it is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>웹훅 주소 또는 그 보관 위치: ${env:NAME} 또는 ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Or where it is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>보관 위치를 적어도 됩니다: ${env:NAME} 또는 ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Signs each message. Empty makes one, which is shown once.</source>
        <translation>각 메시지에 서명합니다. 비워 두면 새로 만들어 한 번만 표시합니다.</translation>
    </message>
    <message>
        <source>The bot&apos;s token.</source>
        <translation>봇의 토큰입니다.</translation>
    </message>
    <message>
        <source>The password, if it needs one.</source>
        <translation>필요한 경우 입력하는 비밀번호입니다.</translation>
    </message>
    <message>
        <source>How messages reach people.</source>
        <translation>메시지를 전달하는 방법입니다.</translation>
    </message>
    <message>
        <source>The name to sign in with, if it needs one.</source>
        <translation>필요한 경우 입력하는 로그인 이름입니다.</translation>
    </message>
    <message>
        <source>The sender&apos;s mail address.</source>
        <translation>보내는 사람의 메일 주소입니다.</translation>
    </message>
    <message>
        <source>Mail addresses, with commas between them.</source>
        <translation>쉼표로 구분한 메일 주소입니다.</translation>
    </message>
    <message>
        <source>The chat&apos;s id, or @name.</source>
        <translation>채팅 ID 또는 @name입니다.</translation>
    </message>
    <message>
        <source>It can be off only for a server on this machine.</source>
        <translation>이 컴퓨터에 있는 서버에만 끌 수 있습니다.</translation>
    </message>
    <message>
        <source>A private certificate authority to trust, as a PEM file.</source>
        <translation>신뢰할 사설 인증 기관의 PEM 파일입니다.</translation>
    </message>
    <message>
        <source>Only these flows&apos; alerts. Empty means all.</source>
        <translation>이 플로우들의 알림만 받습니다. 비워 두면 모두 받습니다.</translation>
    </message>
    <message>
        <source>The lowest that it takes. “info” comes in the digest only.</source>
        <translation>받을 최저 심각도입니다. “info”는 요약으로만 옵니다.</translation>
    </message>
    <message>
        <source>When the daily digest comes, or “none”.</source>
        <translation>일일 요약을 받을 시각 또는 “none”입니다.</translation>
    </message>
    <message>
        <source>Of the times in its messages, and of the digest.</source>
        <translation>메시지에 표시되는 시각과 요약 시각에 적용됩니다.</translation>
    </message>
    <message>
        <source>Of its messages.</source>
        <translation>메시지에 적용됩니다.</translation>
    </message>
    <message>
        <source>How often a message is tried before it is given up.</source>
        <translation>포기하기 전까지 메시지 전송을 시도할 횟수입니다.</translation>
    </message>
    <message>
        <source>How long to wait for an answer.</source>
        <translation>응답을 기다릴 시간입니다.</translation>
    </message>
    <message>
        <source>A Telegram channel has one chat. Add another channel for the next.</source>
        <translation>Telegram 채널에는 채팅을 하나만 지정할 수 있습니다. 다른 채팅에는 채널을 추가하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a mail address such as ops@example.org.</source>
        <translation>“%1” 값은 메일 주소가 아닙니다(예: ops@example.org).</translation>
    </message>
    <message>
        <source>A channel&apos;s time-out can be five minutes at most.</source>
        <translation>채널의 제한 시간은 최대 5분입니다.</translation>
    </message>
    <message>
        <source>The channel needs a whole address that starts with %1s:// or %1://.</source>
        <translation>채널에는 %1s:// 또는 %1://로 시작하는 전체 주소가 필요합니다.</translation>
    </message>
    <message>
        <source>Give a name and password as user and secret, and not in the address.</source>
        <translation>이름과 비밀번호는 주소에 넣지 말고 user와 secret으로 지정하세요.</translation>
    </message>
    <message>
        <source>A limit on grants was reached</source>
        <translation>허가 한도에 도달함</translation>
    </message>
    <message>
        <source>It carried the flow&apos;s own marker</source>
        <translation>플로우 자체의 마커가 들어 있음</translation>
    </message>
    <message>
        <source>Write it like “every 2h”, “by 06:00 Asia/Seoul” or “from 22:00 by 06:00 mon-fri UTC”.</source>
        <translation>“every 2h”, “by 06:00 Asia/Seoul”, “from 22:00 by 06:00 mon-fri UTC”처럼 입력하세요.</translation>
    </message>
    <message>
        <source>How many new keys one record may be granted in a period, or “none”. Past that, work is kept, and a person is told.</source>
        <translation>한 기간에 레코드 하나에 허가할 새 키의 수 또는 “none”입니다. 넘으면 작업을 보관하고 사람에게 알립니다.</translation>
    </message>
    <message>
        <source>The payload field that says which record an event is about. Empty means a key&apos;s id, if the key also holds a fresh time.</source>
        <translation>이벤트가 어느 레코드에 관한 것인지 나타내는 데이터 필드입니다. 비워 두면 키에 최근 시각도 들어 있는 경우 키의 ID를 사용합니다.</translation>
    </message>
    <message>
        <source>The same limit for the whole flow, such as 500/1d.</source>
        <translation>플로우 전체에 적용하는 같은 방식의 한도입니다(예: 500/1d).</translation>
    </message>
    <message>
        <source>A word that each grant hands to the automation, to write into the record.</source>
        <translation>허가할 때마다 자동화에 넘겨 레코드에 쓰게 하는 단어입니다.</translation>
    </message>
    <message>
        <source>An event with the marker in this field is refused. Choose one that a person&apos;s edit overwrites, such as updated_by.</source>
        <translation>이 필드에 마커가 있는 이벤트는 거부됩니다. updated_by처럼 사람이 수정하면 덮어써지는 필드를 고르세요.</translation>
    </message>
    <message>
        <source>When new work should have come, such as “by 06:00 mon-fri Asia/Seoul” or “every 2h”. Silence past that is flagged.</source>
        <translation>새 작업이 들어와야 하는 때입니다(예: “by 06:00 mon-fri Asia/Seoul”, “every 2h”). 그때까지 오지 않으면 표시합니다.</translation>
    </message>
    <message>
        <source>Who answers for this flow. Its incidents and alerts name them.</source>
        <translation>이 플로우의 담당자입니다. 사고와 알림에 이름이 표시됩니다.</translation>
    </message>
    <message>
        <source>Alerts show only the last characters of a key.</source>
        <translation>알림에 키의 마지막 몇 글자만 표시합니다.</translation>
    </message>
    <message>
        <source>Set marker and marker.field together.</source>
        <translation>marker와 marker.field를 함께 설정하세요.</translation>
    </message>
    <message>
        <source>Say in which time zone work is expected, as in “by 06:00 Asia/Seoul”.</source>
        <translation>“by 06:00 Asia/Seoul”처럼 작업이 예정된 시간대를 지정하세요.</translation>
    </message>
    <message>
        <source>The key keeps coming back here and in %1, by turns. Refusals: %2.</source>
        <translation>키가 이곳과 %1에 번갈아 계속 들어옵니다. 거부 횟수: %2.</translation>
    </message>
    <message>
        <source>The record “%1” keeps coming under new keys, and reached its limit of %2.</source>
        <translation>“%1” 레코드가 계속 새 키로 들어와 한도(%2)에 도달했습니다.</translation>
    </message>
    <message>
        <source>The flow reached its limit of %1.</source>
        <translation>플로우가 한도(%1)에 도달했습니다.</translation>
    </message>
    <message>
        <source>The event carried this flow&apos;s marker, so the automation&apos;s own write set it off.</source>
        <translation>이벤트에 이 플로우의 마커가 있었으므로, 자동화가 직접 쓴 내용이 일으킨 이벤트입니다.</translation>
    </message>
    <message>
        <source>It keeps coming back, with no steady rhythm. Refusals: %1; the usual gap: %2.</source>
        <translation>일정한 주기 없이 계속 들어옵니다. 거부 횟수: %1, 보통 간격: %2.</translation>
    </message>
    <message>
        <source>%1 tried to re-run finished work.</source>
        <translation>%1 님이 완료된 작업을 재실행하려 했습니다.</translation>
    </message>
    <message>
        <source>%1 re-ran it, and the earlier attempt left a record too.</source>
        <translation>%1 님이 재실행했는데, 이전 시도도 레코드를 남겼습니다.</translation>
    </message>
    <message>
        <source>It was asked for again by “%1”, which names a run started by hand.</source>
        <translation>“%1”에서 다시 요청했으며, 이 이름은 수동으로 시작한 실행을 가리킵니다.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>실행 겹침</translation>
    </message>
    <message>
        <source>Redelivery</source>
        <translation>재전달</translation>
    </message>
    <message>
        <source>Later retry</source>
        <translation>나중 재시도</translation>
    </message>
    <message>
        <source>Changed payload</source>
        <translation>데이터 변경</translation>
    </message>
    <message>
        <source>Manual re-run</source>
        <translation>수동 재실행</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Spinning timer</source>
        <translation>헛도는 타이머</translation>
    </message>
    <message>
        <source>Unstable key</source>
        <translation>불안정한 키</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>원인 불명</translation>
    </message>
    <message>
        <source>“%1” and “%2” asked for it at nearly the same time (gap: %3).</source>
        <translation>“%1” 및 “%2”에서 거의 동시에 요청했습니다(간격: %3).</translation>
    </message>
    <message>
        <source>The same source asked again within moments (gap: %1).</source>
        <translation>같은 출처에서 곧바로 다시 요청했습니다(간격: %1).</translation>
    </message>
    <message>
        <source>One run, %1, held the key more than once.</source>
        <translation>하나의 실행(%1)에 같은 키가 두 번 이상 있었습니다.</translation>
    </message>
    <message>
        <source>The same source asked again some time later (gap: %1).</source>
        <translation>같은 출처에서 얼마 뒤 다시 요청했습니다(간격: %1).</translation>
    </message>
    <message>
        <source>The gaps match the schedule of %1&apos;s automatic retries (the first: %2).</source>
        <translation>간격이 %1의 자동 재시도 일정과 일치합니다(첫 간격: %2).</translation>
    </message>
    <message>
        <source>An attempt was taken for failed and tried again, but both left a record.</source>
        <translation>시도가 실패한 것으로 보고 다시 시도했지만, 둘 다 레코드를 남겼습니다.</translation>
    </message>
    <message>
        <source>The key came again with another payload: an update was read as something new.</source>
        <translation>키가 다른 데이터와 함께 다시 들어왔습니다. 수정을 새 건으로 인식한 것입니다.</translation>
    </message>
    <message>
        <source>It is asked for again at a regular interval (%1). Refusals: %2.</source>
        <translation>일정한 간격(%1)으로 다시 요청됩니다. 거부 횟수: %2.</translation>
    </message>
    <message>
        <source>The same payload was granted under “%1” and under “%2”.</source>
        <translation>같은 데이터가 “%1” 키와 “%2” 키로 각각 허가되었습니다.</translation>
    </message>
    <message>
        <source>An automation asked for work that had been done by hand or imported.</source>
        <translation>수동으로 처리했거나 가져온 작업을 자동화가 요청했습니다.</translation>
    </message>
    <message>
        <source>It was reported by %1. The ledger has no record of how it came about.</source>
        <translation>신고자: %1. 원장에는 발생 경위에 대한 기록이 없습니다.</translation>
    </message>
    <message>
        <source>It fits no known pattern.</source>
        <translation>알려진 유형에 해당하지 않습니다.</translation>
    </message>
    <message>
        <source>Two automations do the same job. Switch one off, or keep both behind this flow.</source>
        <translation>두 자동화가 같은 일을 합니다. 하나를 끄거나, 둘 다 이 플로우를 거치게 하세요.</translation>
    </message>
    <message>
        <source>Harmless while the guard holds. If it is frequent, answer the sender sooner.</source>
        <translation>보호 장치가 작동하는 한 문제없습니다. 자주 발생하면 보낸 쪽에 더 빨리 응답하세요.</translation>
    </message>
    <message>
        <source>Find the step that fails or times out after the effect, which makes the run look failed.</source>
        <translation>처리 후에 실패하거나 시간이 초과되어 실행이 실패한 것처럼 보이게 하는 단계를 찾으세요.</translation>
    </message>
    <message>
        <source>Trigger on new records only, or tell the flow which fields count as a change.</source>
        <translation>새 레코드에만 트리거되게 하거나, 어떤 필드를 변경으로 볼지 플로우에 지정하세요.</translation>
    </message>
    <message>
        <source>Re-run from this console, take an item before doing it by hand, and send through the ledger so that a Retry button is guarded too.</source>
        <translation>재실행은 이 콘솔에서 하고, 수동 처리 전에는 항목을 먼저 맡으세요. 재시도 버튼도 보호되도록 원장을 통해 전송하세요.</translation>
    </message>
    <message>
        <source>Pause the flows involved. Then stop the automation&apos;s own writes from triggering it, with a filter or a marker.</source>
        <translation>관련 플로우를 일시 중지하세요. 그런 다음 필터나 마커로 자동화가 직접 쓴 내용에 트리거되지 않게 하세요.</translation>
    </message>
    <message>
        <source>Switch the timer off. If the work is meant to recur, give its flow a period.</source>
        <translation>타이머를 끄세요. 반복해야 하는 작업이라면 플로우에 기간을 지정하세요.</translation>
    </message>
    <message>
        <source>Build the key from the record&apos;s own id, with no time, run or random part. Until then this flow is not guarded.</source>
        <translation>시각, 실행, 난수 부분 없이 레코드 자체의 ID로 키를 만드세요. 그전까지 이 플로우는 보호되지 않습니다.</translation>
    </message>
    <message>
        <source>Compare the two attempts, and ask whoever owns the source.</source>
        <translation>두 시도를 비교하고 출처의 담당자에게 문의하세요.</translation>
    </message>
    <message>
        <source>Nothing to do: the marker stopped it.</source>
        <translation>마커가 막았으므로 조치할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Check whether the other side has it twice.</source>
        <translation>상대측에 두 번 있는지 확인하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>키 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>under a second</source>
        <translation>1초 미만</translation>
    </message>
    <message>
        <source>Write a limit as a number and a period, such as 100/1h, or as “none”.</source>
        <translation>한도는 100/1h처럼 횟수와 기간으로 입력하거나 “none”으로 입력하세요.</translation>
    </message>
    <message>
        <source>The flow has reached a limit on grants, as in a loop. The work is kept for a person.</source>
        <translation>플로우가 루프에 빠졌을 때처럼 허가 한도에 도달했습니다. 작업은 사람이 검토하도록 보관됩니다.</translation>
    </message>
    <message>
        <source>The event carries this flow&apos;s marker, so the automation&apos;s own write set it off.</source>
        <translation>이벤트에 이 플로우의 마커가 있으므로, 자동화가 직접 쓴 내용이 일으킨 이벤트입니다.</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>그 외 전체</translation>
    </message>
    <message>
        <source>Time to resolve</source>
        <translation>해결 소요 시간</translation>
    </message>
    <message>
        <source>Incidents closed</source>
        <translation>종결된 사고</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>소요 시간 중앙값</translation>
    </message>
    <message>
        <source>Longest time</source>
        <translation>최장 소요 시간</translation>
    </message>
    <message>
        <source>Decisions by person</source>
        <translation>사람별 결정</translation>
    </message>
    <message>
        <source>What got through, or may have</source>
        <translation>막지 못했거나 그랬을 수 있는 건</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>조치</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>종결</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>미종결</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>처음 %1건만 표시합니다.</translation>
    </message>
    <message>
        <source>This period</source>
        <translation>이번 기간</translation>
    </message>
    <message>
        <source>The one before</source>
        <translation>직전 기간</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>An item counts once, under its worst kind, in the period in which its duplicate was first seen.</source>
        <translation>각 항목은 중복이 처음 발견된 기간에 가장 심각한 유형으로 한 번만 집계됩니다.</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>금액</translation>
    </message>
    <message>
        <source>Each item&apos;s amount counts once, however often it was refused.</source>
        <translation>각 항목의 금액은 거부 횟수와 관계없이 한 번만 집계됩니다.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>회수액</translation>
    </message>
    <message>
        <source>Report on duplicates</source>
        <translation>중복 보고서</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>비교 기간: %1</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>원인별</translation>
    </message>
    <message>
        <source>By flow</source>
        <translation>플로우별</translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation>이 기간에는 없습니다.</translation>
    </message>
    <message>
        <source>There is no alert %1.</source>
        <translation>%1 알림이 없습니다.</translation>
    </message>
    <message>
        <source>A silence can last %1 at most.</source>
        <translation>음소거는 최대 %1까지 가능합니다.</translation>
    </message>
    <message>
        <source>There is no channel named “%1”.</source>
        <translation>이름이 “%1”인 채널이 없습니다.</translation>
    </message>
    <message>
        <source>There is a channel named “%1” already.</source>
        <translation>이름이 “%1”인 채널이 이미 있습니다.</translation>
    </message>
    <message>
        <source>The period ends before it begins.</source>
        <translation>기간의 끝이 시작보다 빠릅니다.</translation>
    </message>
    <message>
        <source>The amount recovered cannot be below zero.</source>
        <translation>회수액은 0보다 작을 수 없습니다.</translation>
    </message>
    <message>
        <source>This incident has several currencies. Say which one was recovered.</source>
        <translation>이 사고에는 여러 통화가 있습니다. 회수한 통화를 지정하세요.</translation>
    </message>
    <message>
        <source>This incident has been reviewed, or has got worse, in the meantime. Nothing was changed.</source>
        <translation>그사이 이 사고가 검토되었거나 더 심각해졌습니다. 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Say what was done about it before closing it.</source>
        <translation>종결하기 전에 어떤 조치를 했는지 입력하세요.</translation>
    </message>
    <message>
        <source>There is no incident %1.</source>
        <translation>%1 사고가 없습니다.</translation>
    </message>
    <message>
        <source>Back up the ledger</source>
        <translation>원장 백업</translation>
    </message>
    <message>
        <source>Backing up. You can go on working.</source>
        <translation>백업 중입니다. 계속 작업하셔도 됩니다.</translation>
    </message>
    <message>
        <source>The backup is written and verified: %1</source>
        <translation>백업을 저장하고 검증했습니다: %1</translation>
    </message>
    <message>
        <source>Erase the payload of %1</source>
        <translation>%1의 데이터 삭제</translation>
    </message>
    <message>
        <source>Its payloads, results and errors go for good. Its key keeps blocking. Say why, for the log:</source>
        <translation>데이터, 결과, 오류가 영구히 삭제됩니다. 키는 계속 중복을 막습니다. 기록에 남길 이유를 적으세요:</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Ledgers (*.db);;All files (*)</source>
        <translation>원장 (*.db);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Payload erased</source>
        <translation>데이터 삭제됨</translation>
    </message>
    <message>
        <source>History cleared</source>
        <translation>이력 지움</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>보존</translation>
    </message>
    <message>
        <source>Its payloads, results and errors were erased</source>
        <translation>데이터, 결과, 오류가 삭제됨</translation>
    </message>
    <message>
        <source>Keep it for an hour at least. Write months as days, such as 180d.</source>
        <translation>최소 한 시간은 보존해야 합니다. 개월은 180d처럼 일수로 적으세요.</translation>
    </message>
    <message>
        <source>After this long, a closed item&apos;s payloads, results and errors are erased. Its key keeps blocking. Empty means never.</source>
        <translation>이 기간이 지나면 종료된 항목의 데이터, 결과, 오류를 삭제합니다. 키는 계속 중복을 막습니다. 비워 두면 삭제하지 않습니다.</translation>
    </message>
    <message>
        <source>After this long without being asked for, a closed item is forgotten, and its work can happen again. Empty means never.</source>
        <translation>이 기간 동안 요청이 없으면 종료된 항목을 잊으며, 그 작업이 다시 처리될 수 있습니다. 비워 두면 잊지 않습니다.</translation>
    </message>
    <message>
        <source>This token is limited to: %1.</source>
        <translation>이 토큰은 다음 플로우로 제한됩니다: %1.</translation>
    </message>
    <message>
        <source>The copy is not sound, and was not kept: %1</source>
        <translation>사본이 온전하지 않아 보관하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>This needs a ledger&apos;s file or its postgresql:// address, and %1:// is neither.</source>
        <translation>원장 파일이나 postgresql:// 주소가 필요합니다. %1://은(는) 둘 다 아닙니다.</translation>
    </message>
    <message>
        <source>A ledger is moved from a file to a postgresql:// address.</source>
        <translation>원장은 파일에서 postgresql:// 주소로만 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>This token expired at %1.</source>
        <translation>이 토큰은 %1에 만료되었습니다.</translation>
    </message>
    <message>
        <source>This runs only where the ledger&apos;s file or database is open, and %1 is a service.</source>
        <translation>원장 파일이나 데이터베이스를 직접 연 곳에서만 실행됩니다. %1은(는) 서비스입니다.</translation>
    </message>
    <message>
        <source>The request may have been carried out. Look before you repeat it.</source>
        <translation>요청이 이미 처리되었을 수 있습니다. 다시 보내기 전에 확인하세요.</translation>
    </message>
    <message>
        <source>The service at %1 did not answer: %2.</source>
        <translation>%1의 서비스가 응답하지 않았습니다: %2.</translation>
    </message>
    <message>
        <source>%1 has the role “%2”, and this takes one of: %3.</source>
        <translation>%1의 역할은 “%2”입니다. 이 작업에는 다음 중 하나가 필요합니다: %3.</translation>
    </message>
    <message>
        <source>This service has no such backup waiting.</source>
        <translation>이 서비스에는 대기 중인 해당 백업이 없습니다.</translation>
    </message>
    <message>
        <source>Row %1 cannot be imported as it is.</source>
        <translation>%1행은 이대로 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>It is being sent, or is about to be. Wait for that, or dismiss it first.</source>
        <translation>전송 중이거나 곧 전송됩니다. 끝나기를 기다리거나 먼저 폐기하세요.</translation>
    </message>
    <message>
        <source>To clear its history, type the flow&apos;s name exactly: %1</source>
        <translation>이력을 지우려면 플로우 이름을 정확히 입력하세요: %1</translation>
    </message>
    <message>
        <source>An admin can make any token, and so cannot be limited to flows.</source>
        <translation>관리자는 어떤 토큰이든 만들 수 있으므로 플로우로 제한할 수 없습니다.</translation>
    </message>
    <message>
        <source>Write a service&apos;s address as https://HOST:PORT, and give its token apart.</source>
        <translation>서비스 주소는 https://HOST:PORT 형식으로 적고, 토큰은 따로 입력하세요.</translation>
    </message>
    <message>
        <source>Plain HTTP to %1 would give the token away. Use https://.</source>
        <translation>%1에 일반 HTTP로 접속하면 토큰이 노출됩니다. https://를 쓰세요.</translation>
    </message>
    <message>
        <source>A demo is made in a file.</source>
        <translation>데모는 파일로만 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>It is missing, or cannot be read.</source>
        <translation>파일이 없거나 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The key in %1 is not that of the certificate.</source>
        <translation>%1의 키가 인증서와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The change may have been recorded, but nothing is granted on that.</source>
        <translation>변경이 기록되었을 수 있지만, 그것을 근거로 허가하지는 않습니다.</translation>
    </message>
    <message>
        <source>Qt&apos;s driver for PostgreSQL is not installed. On Debian it is libqt6sql6-psql.</source>
        <translation>Qt의 PostgreSQL 드라이버가 설치되어 있지 않습니다. Debian에서는 libqt6sql6-psql입니다.</translation>
    </message>
    <message>
        <source>The database needs fsync=on and the encoding UTF8.</source>
        <translation>데이터베이스에 fsync=on과 UTF8 인코딩이 필요합니다.</translation>
    </message>
    <message>
        <source>Write a database&apos;s address as postgresql://USER@HOST:PORT/DATABASE.</source>
        <translation>데이터베이스 주소는 postgresql://USER@HOST:PORT/DATABASE 형식으로 적으세요.</translation>
    </message>
    <message>
        <source>an operator can see why</source>
        <translation>원인은 운영자가 볼 수 있습니다</translation>
    </message>
    <message>
        <source>%1 needs a token. ONCEBOOK_TOKEN is not set, and the keychain has none or cannot be reached. “oncebook login” keeps one there.</source>
        <translation>%1에는 토큰이 필요합니다. ONCEBOOK_TOKEN이 없고, 키체인에도 없거나 키체인에 접근할 수 없습니다. “oncebook login”으로 보관할 수 있습니다.</translation>
    </message>
    <message>
        <source>If it has a private authority, give that authority&apos;s file.</source>
        <translation>사설 인증 기관을 쓴다면 그 기관의 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is retired, since it has been moved to PostgreSQL. Use the database&apos;s address.</source>
        <translation>%1은(는) PostgreSQL로 옮겨져 더 이상 쓰지 않습니다. 데이터베이스 주소를 쓰세요.</translation>
    </message>
    <message>
        <source>There is no ledger at %1. A service&apos;s address starts with http:// or https://.</source>
        <translation>%1에 원장이 없습니다. 서비스 주소는 http:// 또는 https://로 시작합니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::AlertsPage</name>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>최근 발생</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>발생</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>억제</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>전달</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>알림 없음</translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation>시각(%1)</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>아직 메시지 없음</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>No message</source>
        <translation>메시지 없음</translation>
    </message>
    <message>
        <source>%1 has acknowledged it.</source>
        <translation>%1 님이 확인했습니다.</translation>
    </message>
    <message>
        <source>Silenced until %1: %2</source>
        <translation>%1까지 음소거: %2</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>전달되지 않음: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::AttemptTimeline</name>
    <message>
        <source>Gap: %1</source>
        <translation>간격: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>이 메시지 닫기</translation>
    </message>
</context>
<context>
    <name>oncebook::console::BatchesPage</name>
    <message>
        <source>Batch</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Last activity</source>
        <translation>최근 활동</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>아직 배치가 없습니다</translation>
    </message>
    <message>
        <source>When an automation announces its rows before it starts, those that it never reaches show up here.</source>
        <translation>자동화가 시작 전에 처리할 행을 예고하면, 끝내 처리하지 못한 행이 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Unknown items may have happened, so resuming leaves them out. Open them and give each a verdict.</source>
        <translation>결과 불명 항목은 처리되었을 수 있어 재개할 때 제외됩니다. 항목을 열어 하나씩 판정하세요.</translation>
    </message>
    <message>
        <source>There is nothing to resume.</source>
        <translation>재개할 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The flow is paused. Resume it on the Flows page first.</source>
        <translation>플로우가 일시 중지되어 있습니다. 먼저 플로우 페이지에서 재개하세요.</translation>
    </message>
    <message>
        <source>This flow has no target, so run the automation again: it will be granted only what is left.</source>
        <translation>이 플로우에는 전송 대상이 없으니 자동화를 다시 실행하세요. 남은 항목만 허가됩니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::BulkDialog</name>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Total amount</source>
        <translation>총액</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>보낼 곳</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>This set is frozen. Items that arrive or change from now on are not touched.</source>
        <translation>대상 목록은 확정되었습니다. 지금부터 들어오거나 바뀌는 항목은 건드리지 않습니다.</translation>
    </message>
    <message>
        <source>This takes about %1, and you can stop it at any time.</source>
        <translation>약 %1 걸리며 언제든지 중지할 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln item(s)</source>
        <translation>
            <numerusform>%Ln건 전송</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply to %Ln item(s)</source>
        <translation>
            <numerusform>%Ln건에 적용</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::BulksPage</name>
    <message>
        <source>Started</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>결정</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>결정자</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>No bulk decisions yet</source>
        <translation>아직 일괄 결정이 없습니다</translation>
    </message>
    <message>
        <source>Select several items in any list, or all of them with Ctrl+A, and choose a decision.</source>
        <translation>목록에서 여러 항목을 선택하거나 Ctrl+A로 모두 선택한 뒤 결정을 고르세요.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>중단됨</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>The program that was running this has ended. It is safe to continue: nothing will be repeated.</source>
        <translation>이 작업을 실행하던 프로그램이 종료되었습니다. 중복 처리되지 않으므로 계속해도 안전합니다.</translation>
    </message>
    <message>
        <source>One item was tried. Check how it went, and then continue with the rest.</source>
        <translation>한 건을 시도했습니다. 결과를 확인한 뒤 나머지를 계속하세요.</translation>
    </message>
    <message>
        <source>Unknown items may have happened. Open them and give each a verdict.</source>
        <translation>결과 불명 항목은 처리되었을 수 있습니다. 항목을 열어 하나씩 판정하세요.</translation>
    </message>
    <message>
        <source>Some were not sent, since their flow was paused. Continue once it is resumed.</source>
        <translation>플로우가 일시 중지되어 일부는 전송되지 않았습니다. 플로우를 재개한 뒤 계속하세요.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ByHandDialog</name>
    <message>
        <source>Choose a flow</source>
        <translation>플로우 선택</translation>
    </message>
    <message>
        <source>Similar key</source>
        <translation>비슷한 키</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>The ledger knows this key. Its state: %1.</source>
        <translation>원장에 있는 키입니다. 상태: %1.</translation>
    </message>
    <message>
        <source>This flow has never seen this key, but there are similar ones. A mistyped key guards nothing, so choose the right one if it is below.</source>
        <translation>이 플로우에 접수된 적 없는 키이지만 비슷한 키가 있습니다. 잘못 입력한 키로는 중복을 막을 수 없으니, 아래에 맞는 키가 있으면 선택하세요.</translation>
    </message>
    <message>
        <source>This flow has never seen this key. It must match the automation&apos;s exactly, capitals included.</source>
        <translation>이 플로우에 접수된 적 없는 키입니다. 대소문자까지 자동화의 키와 정확히 같아야 합니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::CausePanel</name>
    <message>
        <source>None of these items has an error</source>
        <translation>오류가 있는 항목이 없습니다</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Cause, with # in place of ids and numbers</source>
        <translation>원인(ID와 숫자는 #으로 표시)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>검색 중…</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ChannelDialog</name>
    <message>
        <source>Add a channel</source>
        <translation>채널 추가</translation>
    </message>
    <message>
        <source>Edit a channel</source>
        <translation>채널 편집</translation>
    </message>
    <message>
        <source>The secret that signs this channel&apos;s messages</source>
        <translation>이 채널의 메시지에 서명하는 시크릿</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ChannelsTab</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Next digest</source>
        <translation>다음 요약</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>No channels yet</source>
        <translation>아직 채널 없음</translation>
    </message>
    <message>
        <source>Until there is one, alerts are only listed here, and reach nobody.</source>
        <translation>채널을 추가하기 전에는 알림이 여기에만 표시되고 아무에게도 전달되지 않습니다.</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>모든 플로우</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>실패 없음</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>전달되지 않음: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Its waiting messages will not be sent. Type its name to go ahead:</source>
        <translation>대기 중인 메시지는 전송되지 않습니다. 계속하려면 채널 이름을 입력하세요:</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>보낼 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>보내는 중…</translation>
    </message>
    <message>
        <source>It was accepted. Check that it reads well where it arrived.</source>
        <translation>접수되었습니다. 도착한 곳에서 제대로 보이는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ClearDialog</name>
    <message>
        <source>Clear the history of %1</source>
        <translation>%1의 이력 지우기</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>세는 중…</translation>
    </message>
    <message>
        <source>They are worth %1.</source>
        <translation>금액은 %1입니다.</translation>
    </message>
    <message>
        <source>Closed items that will be forgotten, and will happen again if they are asked for: %1.</source>
        <translation>잊히게 되어 다시 요청하면 또 처리될 종료 항목: %1개.</translation>
    </message>
    <message>
        <source>Open items and the decision log are kept. This cannot be undone.</source>
        <translation>열린 항목과 결정 기록은 남습니다. 되돌릴 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ColumnsDialog</name>
    <message>
        <source>Such as customer.name</source>
        <translation>예: customer.name</translation>
    </message>
    <message>
        <source>Payload: %1</source>
        <translation>데이터: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::CommandPalette</name>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>일치하는 명령이 없습니다</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ConnectDialog</name>
    <message>
        <source>Paste the token that an admin has made for you.</source>
        <translation>관리자가 발급해 준 토큰을 붙여 넣으세요.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Decider</name>
    <message>
        <source>“%1” was refused. %2</source>
        <translation>“%1” 결정이 거부되었습니다. %2</translation>
    </message>
    <message>
        <source>Nothing was sent, since this flow has no target. The automation&apos;s next claim will be granted.</source>
        <translation>이 플로우에는 전송 대상이 없어 아무것도 보내지 않았습니다. 자동화의 다음 선점 요청이 허가됩니다.</translation>
    </message>
    <message>
        <source>“%1” is recorded. Its state now: %2.</source>
        <translation>“%1” 결정을 기록했습니다. 현재 상태: %2.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>보내는 중…</translation>
    </message>
    <message>
        <source>Sent once, and done.</source>
        <translation>한 번 전송했고 완료되었습니다.</translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation>참조 번호: %1.</translation>
    </message>
    <message>
        <source>It did not go through, and nothing happened.</source>
        <translation>전송에 실패했으며 아무것도 처리되지 않았습니다.</translation>
    </message>
    <message>
        <source>Sent, but the outcome is unknown. Look at the other side before you do anything else.</source>
        <translation>전송했지만 결과를 알 수 없습니다. 다른 조치를 하기 전에 상대측을 확인하세요.</translation>
    </message>
    <message>
        <source>Handed to the automation, which must now claim it.</source>
        <translation>자동화에 전달했습니다. 이제 자동화가 선점해야 합니다.</translation>
    </message>
    <message>
        <source>Sent once. The other side is working on it.</source>
        <translation>한 번 전송했습니다. 상대측에서 처리 중입니다.</translation>
    </message>
    <message>
        <source>A worker has taken your re-run, and sends it once.</source>
        <translation>워커가 재실행을 넘겨받았으며 한 번만 전송합니다.</translation>
    </message>
    <message>
        <source>Nothing was sent from here. %1</source>
        <translation>여기서는 아무것도 보내지 않았습니다. %1</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>보기</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DecisionDialog</name>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Record this</source>
        <translation>기록</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DecisionsPage</name>
    <message>
        <source>Decision log</source>
        <translation>결정 기록</translation>
    </message>
    <message>
        <source>Who decided what, when and why, refused decisions too. Nothing here can be edited or deleted.</source>
        <translation>누가 언제 무엇을 왜 결정했는지 보여 줍니다. 거부된 결정도 포함하며, 수정하거나 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation>시각(%1)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>결정자</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>결정</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>No decisions to show</source>
        <translation>표시할 결정이 없습니다</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DesktopNotifier</name>
    <message numerus="yes">
        <source>%Ln open alert(s)</source>
        <translation>
            <numerusform>미해결 알림 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>알림 없음</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>보기</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DetailPane</name>
    <message numerus="yes">
        <source>%Ln item(s) selected</source>
        <translation>
            <numerusform>%Ln건 선택됨</numerusform>
        </translation>
    </message>
    <message>
        <source>All matching items are selected</source>
        <translation>일치하는 항목이 모두 선택됨</translation>
    </message>
    <message>
        <source>Cannot be re-run. %1</source>
        <translation>재실행할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Asking the other side…</source>
        <translation>상대측에 조회 중…</translation>
    </message>
    <message>
        <source>Not looked up yet</source>
        <translation>아직 조회하지 않음</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DrillDialog</name>
    <message>
        <source>Point a copy of your workflow at http://%1 in place of Oncebook. It will be sent %2.</source>
        <translation>워크플로우 사본이 Oncebook 대신 http://%1 주소를 호출하도록 설정하세요. 사본에는 %2 형식의 데이터가 전송됩니다.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>예상</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>실제</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Every order arrived exactly as often as it should.</source>
        <translation>모든 주문이 정확히 예상한 횟수만큼 도착했습니다.</translation>
    </message>
    <message>
        <source>This set-up is not safe yet: an order arrived twice, or not at all.</source>
        <translation>이 구성은 아직 안전하지 않습니다. 두 번 도착했거나 아예 도착하지 않은 주문이 있습니다.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>저장됨: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DuplicateDialog</name>
    <message>
        <source>Choose a flow</source>
        <translation>플로우 선택</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ExportDialog</name>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <translation>세미콜론과 소수점 쉼표를 쓰는 CSV</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>저장됨: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln행</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::FileJob</name>
    <message>
        <source>Rows so far: %1</source>
        <translation>지금까지 처리한 행: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::FilterChoices</name>
    <message>
        <source>Any state</source>
        <translation>모든 상태</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>전체 기간</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>최근 1시간</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>최근 24시간</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Over a day old</source>
        <translation>하루 넘게 지남</translation>
    </message>
    <message>
        <source>Any flow</source>
        <translation>모든 플로우</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>입력한 대로</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>이 보기 저장</translation>
    </message>
    <message>
        <source>It will be listed at the side, and will show whatever matches its filter at the time.</source>
        <translation>사이드바에 추가되며, 열 때마다 그 시점에 필터와 일치하는 항목을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>이 보기 저장…</translation>
    </message>
    <message>
        <source>Remove the view “%1”</source>
        <translation>“%1” 보기 삭제</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>저장된 보기</translation>
    </message>
    <message>
        <source>Recent filters</source>
        <translation>최근 필터</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예시</translation>
    </message>
</context>
<context>
    <name>oncebook::console::FilterEdit</name>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>There is no flow named “%1”.</source>
        <translation>“%1” 플로우는 없습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::FlowsPage</name>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>No flows yet</source>
        <translation>아직 플로우가 없습니다</translation>
    </message>
    <message>
        <source>Add one for each kind of effect, such as an order or a message.</source>
        <translation>주문, 메시지 등 처리 종류마다 하나씩 추가하세요.</translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation>시각(%1)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>결정자</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>결정</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1(일시 중지)</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>재개…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>일시 중지…</translation>
    </message>
    <message>
        <source>No setting has been edited.</source>
        <translation>수정한 설정이 없습니다.</translation>
    </message>
    <message>
        <source>Later changes to other settings are kept.</source>
        <translation>이후에 바꾼 다른 설정은 유지됩니다.</translation>
    </message>
    <message>
        <source>Select a change of settings first.</source>
        <translation>먼저 설정 변경 내역을 선택하세요.</translation>
    </message>
    <message>
        <source>The settings of %1 are saved.</source>
        <translation>%1 설정을 저장했습니다.</translation>
    </message>
    <message>
        <source>Reverted an earlier change</source>
        <translation>이전 변경을 되돌림</translation>
    </message>
    <message>
        <source>That change is reverted.</source>
        <translation>변경을 되돌렸습니다.</translation>
    </message>
    <message>
        <source>Add a flow</source>
        <translation>플로우 추가</translation>
    </message>
    <message>
        <source>Name it after its effect, such as supplier-order. Automations will ask for it by this name, which cannot be changed.</source>
        <translation>supplier-order처럼 처리 내용에 맞춰 이름을 지으세요. 자동화가 이 이름으로 요청하며, 이름은 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Save or discard your changes first.</source>
        <translation>먼저 변경 사항을 저장하거나 취소하세요.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Brings in a ledger, a history or a list. Nothing is sent, and no item is ever set back.</source>
        <translation>원장, 이력 또는 목록을 가져옵니다. 아무것도 전송하지 않으며 항목을 이전 상태로 되돌리지 않습니다.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>파일 내용</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>In the ledger</source>
        <translation>원장 반영</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>The file is imported.</source>
        <translation>파일을 가져왔습니다.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새 값</translation>
    </message>
    <message>
        <source>Moved forward</source>
        <translation>상태 진행</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>변경 없음</translation>
    </message>
</context>
<context>
    <name>oncebook::console::IncidentPane</name>
    <message>
        <source>%1 (confirmed)</source>
        <translation>%1(확인됨)</translation>
    </message>
    <message>
        <source>%1 (likely)</source>
        <translation>%1(추정)</translation>
    </message>
    <message>
        <source>The latest, %1: %2</source>
        <translation>최근 건(%1): %2</translation>
    </message>
    <message>
        <source>A manager reviews incidents.</source>
        <translation>사고는 매니저가 검토합니다.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>What</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조 번호</translation>
    </message>
    <message>
        <source>First</source>
        <translation>처음</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>다시</translation>
    </message>
    <message>
        <source>Open again, since it recurred</source>
        <translation>재발하여 다시 열림</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>미종결</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Closed on %1</source>
        <translation>%1에 종결</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>금액</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>회수액</translation>
    </message>
    <message>
        <source>Refused claims</source>
        <translation>거부된 선점</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당자</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>조치</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
</context>
<context>
    <name>oncebook::console::IncidentsPage</name>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>금액</translation>
    </message>
    <message>
        <source>No incidents</source>
        <translation>사고가 없습니다</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>최근 발생</translation>
    </message>
    <message>
        <source>Nothing matches these choices.</source>
        <translation>선택한 조건에 맞는 결과가 없습니다.</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>미종결</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>종결</translation>
    </message>
    <message>
        <source>Open and closed</source>
        <translation>미종결 및 종결</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>전체 기간</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>모든 플로우</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>모든 원인</translation>
    </message>
    <message>
        <source>Any owner</source>
        <translation>모든 담당자</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ItemRowsModel</name>
    <message>
        <source>This item no longer matches the filter.</source>
        <translation>이 항목은 더 이상 필터와 일치하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ItemsPage</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln건</numerusform>
        </translation>
    </message>
    <message>
        <source>All items</source>
        <translation>모든 항목</translation>
    </message>
    <message>
        <source>Matching items</source>
        <translation>일치하는 항목</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>세는 중…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>검색 중…</translation>
    </message>
    <message>
        <source>The list has changed. Update it (F5)</source>
        <translation>목록이 바뀌었습니다. 새로 고침(F5)</translation>
    </message>
    <message>
        <source>No index serves this search, so it reads every item. Adding a flow, a state or a date makes it quicker.</source>
        <translation>이 검색에는 쓸 수 있는 색인이 없어 모든 항목을 읽습니다. 플로우, 상태 또는 날짜를 추가하면 빨라집니다.</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>검색이 취소되었습니다</translation>
    </message>
    <message>
        <source>Press F5 to run it again.</source>
        <translation>다시 검색하려면 F5 키를 누르세요.</translation>
    </message>
    <message>
        <source>The items could not be read</source>
        <translation>항목을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>The ledger is empty</source>
        <translation>원장이 비어 있습니다</translation>
    </message>
    <message>
        <source>Items appear here as soon as an automation claims a key.</source>
        <translation>자동화가 키를 선점하면 바로 여기에 항목이 나타납니다.</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>모두 정리되었습니다</translation>
    </message>
    <message>
        <source>Nothing is waiting here.</source>
        <translation>대기 중인 항목이 없습니다.</translation>
    </message>
    <message>
        <source>No item matches</source>
        <translation>일치하는 항목이 없습니다</translation>
    </message>
    <message>
        <source>Remove a term from the filter, or check its spelling.</source>
        <translation>필터에서 조건을 빼거나 철자를 확인하세요.</translation>
    </message>
    <message>
        <source>Show only %1</source>
        <translation>%1만 보기</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 숨기기</translation>
    </message>
    <message>
        <source>Copy this cell</source>
        <translation>이 셀 복사</translation>
    </message>
    <message>
        <source>Copy the selected rows</source>
        <translation>선택한 행 복사</translation>
    </message>
</context>
<context>
    <name>oncebook::console::KeyCheckWizard</name>
    <message>
        <source>Check a key</source>
        <translation>키 점검</translation>
    </message>
    <message>
        <source>Tries a key on a sample of real events, before you trust it. It changes nothing.</source>
        <translation>키를 쓰기 전에 실제 이벤트 표본으로 시험합니다. 아무것도 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>Rows checked: %1. Nothing is wrong with this key in them.</source>
        <translation>점검한 행: %1. 이 행들에서는 키에 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Rows checked: %1. This key is doubtful.</source>
        <translation>점검한 행: %1. 이 키는 믿기 어렵습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::MainWindow</name>
    <message>
        <source>New ledger</source>
        <translation>새 원장</translation>
    </message>
    <message>
        <source>Open a ledger</source>
        <translation>원장 열기</translation>
    </message>
    <message>
        <source>Making the ledger…</source>
        <translation>원장을 만드는 중…</translation>
    </message>
    <message>
        <source>&amp;Item</source>
        <translation>항목(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>이동(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>명령 찾기…</translation>
    </message>
    <message>
        <source>&amp;Ledger</source>
        <translation>원장(&amp;L)</translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation>원장 열기…</translation>
    </message>
    <message>
        <source>New ledger…</source>
        <translation>새 원장…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>데모 체험</translation>
    </message>
    <message>
        <source>Run the service in this console</source>
        <translation>이 콘솔에서 서비스 실행</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따름</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>화면 배치 초기화</translation>
    </message>
    <message>
        <source>Deciding as %1</source>
        <translation>결정자: %1</translation>
    </message>
    <message>
        <source>Times in %1</source>
        <translation>시간대: %1</translation>
    </message>
    <message>
        <source>Serving at %1</source>
        <translation>서비스 주소: %1</translation>
    </message>
    <message>
        <source>%1 finds any command</source>
        <translation>명령 찾기: %1</translation>
    </message>
    <message>
        <source>Acceptance drill…</source>
        <translation>인수 테스트…</translation>
    </message>
    <message>
        <source>Recent ledgers</source>
        <translation>최근 원장</translation>
    </message>
    <message>
        <source>&amp;Spreadsheets</source>
        <translation>스프레드시트(&amp;S)</translation>
    </message>
    <message>
        <source>The keychain did not take the token, so it will be asked for again: %1</source>
        <translation>키체인에 토큰을 저장하지 못해 다음에 다시 묻습니다: %1</translation>
    </message>
    <message>
        <source>This service needs a valid token.</source>
        <translation>이 서비스에는 유효한 토큰이 필요합니다.</translation>
    </message>
    <message>
        <source>Which backup?</source>
        <translation>복원할 백업 선택</translation>
    </message>
    <message>
        <source>Restore it as</source>
        <translation>복원할 이름</translation>
    </message>
    <message>
        <source>Connect to a service…</source>
        <translation>서비스에 연결…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>백업…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>백업 복원…</translation>
    </message>
    <message>
        <source>The keychain could not be reached, and may still have the token: %1</source>
        <translation>키체인에 접근할 수 없어 토큰이 남아 있을 수 있습니다: %1</translation>
    </message>
    <message>
        <source>Sign out and forget the token</source>
        <translation>로그아웃하고 토큰 지우기</translation>
    </message>
</context>
<context>
    <name>oncebook::console::MappingForm</name>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예시</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>의미</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Such rows are</source>
        <translation>해당 행의 처리</translation>
    </message>
    <message>
        <source>As the rows show</source>
        <translation>행에 나온 대로</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>일이 먼저</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>월이 먼저</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>저장됨: %1</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>포함</translation>
    </message>
</context>
<context>
    <name>oncebook::console::OutcomeChart</name>
    <message>
        <source>MMM d</source>
        <comment>the format of a day on a chart</comment>
        <translation>M월 d일</translation>
    </message>
</context>
<context>
    <name>oncebook::console::OverviewPage</name>
    <message>
        <source>Flow</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>운영 상태</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Last activity</source>
        <translation>최근 활동</translation>
    </message>
    <message>
        <source>No flows yet</source>
        <translation>아직 플로우가 없습니다</translation>
    </message>
    <message>
        <source>Add one on the Flows page for each kind of effect, such as an order or a message.</source>
        <translation>플로우 페이지에서 주문, 메시지 등 처리 종류마다 하나씩 추가하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) need a person</source>
        <translation>
            <numerusform>%Ln건에 조치가 필요합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs a person right now</source>
        <translation>지금은 조치할 항목이 없습니다</translation>
    </message>
    <message>
        <source>Start triage</source>
        <translation>문제 처리 시작</translation>
    </message>
    <message>
        <source>Browse the ledger</source>
        <translation>원장 둘러보기</translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation>최장 대기: %1</translation>
    </message>
    <message>
        <source>Unfinished batch %1</source>
        <translation>미완료 배치 %1</translation>
    </message>
    <message>
        <source>Paused flows</source>
        <translation>일시 중지된 플로우</translation>
    </message>
    <message>
        <source>%1 happened twice, %2 suspected, %3 blocked</source>
        <translation>두 번 처리됨 %1건, 중복 의심 %2건, 차단됨 %3건</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>None is running. This console sends what you ask it to, and other queued work waits.</source>
        <translation>실행 중인 워커가 없습니다. 이 콘솔은 직접 요청한 건만 보내며, 대기열의 다른 작업은 기다립니다.</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>실행 중: %1</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>워커</translation>
    </message>
    <message>
        <source>Some events were refused</source>
        <translation>일부 이벤트가 거부되었습니다</translation>
    </message>
    <message numerus="yes">
        <source>%1 refused %Ln event(s)</source>
        <translation>
            <numerusform>%1: 이벤트 %Ln건 거부</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear this count</source>
        <translation>집계 초기화</translation>
    </message>
    <message>
        <source>Unfinished bulk decision</source>
        <translation>끝나지 않은 일괄 결정</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>남은 항목: %1</translation>
    </message>
    <message>
        <source>A flow is in a loop</source>
        <translation>플로우가 루프에 빠짐</translation>
    </message>
    <message>
        <source>Expected work has not come</source>
        <translation>예정된 작업이 오지 않음</translation>
    </message>
    <message>
        <source>A loop in %1</source>
        <translation>%1에서 루프 발생</translation>
    </message>
    <message>
        <source>Pause every flow involved</source>
        <translation>관련 플로우 모두 일시 중지</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Work is missing</source>
        <translation>작업 누락</translation>
    </message>
    <message>
        <source>%1 expected work by %2, and none has come.</source>
        <translation>%1에 %2까지 작업이 들어와야 했지만 오지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::PauseDialog</name>
    <message>
        <source>Resume %1</source>
        <translation>%1 재개</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>%1 일시 중지</translation>
    </message>
    <message>
        <source>Automations are granted keys again, and queued sends go out. Say why, for the log:</source>
        <translation>자동화에 키를 다시 허가하고 대기 중인 전송을 내보냅니다. 기록에 남길 사유를 적으세요:</translation>
    </message>
    <message>
        <source>Nothing will be granted or sent, and new work is kept for later. Say why, for the log:</source>
        <translation>아무것도 허가하거나 보내지 않으며, 새 작업은 나중을 위해 보관합니다. 기록에 남길 사유를 적으세요:</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 중지</translation>
    </message>
    <message>
        <source>This ledger is a backup. Unless you have reconciled this flow, work done since then will be done again.</source>
        <translation>이 원장은 백업입니다. 이 플로우를 대사하지 않았다면 그 뒤에 처리된 작업이 다시 처리됩니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ReconcileWizard</name>
    <message>
        <source>Reconcile</source>
        <translation>대사</translation>
    </message>
    <message>
        <source>Holds a flow against the other side&apos;s export. Nothing changes until you apply a group.</source>
        <translation>플로우를 상대측이 내보낸 파일과 대조합니다. 그룹을 적용하기 전에는 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>키 기준</translation>
    </message>
    <message>
        <source>By reference</source>
        <translation>참조 번호 기준</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>금액</translation>
    </message>
    <message>
        <source>Amount there</source>
        <translation>상대측 금액</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조 번호</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Done here, and once there: %1.</source>
        <translation>여기서 완료이고 상대측에 한 번 있음: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %Ln item(s)</source>
        <translation>
            <numerusform>%Ln건에 적용</numerusform>
        </translation>
    </message>
    <message>
        <source>Applied: %1. Refused: %2. The decision log has each.</source>
        <translation>적용: %1. 거부: %2. 각각 결정 기록에 있습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::RecoveryPage</name>
    <message>
        <source>Choose a flow</source>
        <translation>플로우 선택</translation>
    </message>
    <message>
        <source>It is paused. New work is kept, and nothing is granted or sent.</source>
        <translation>일시 중지되어 있습니다. 새 작업은 보관되며, 아무것도 허가하거나 전송하지 않습니다.</translation>
    </message>
    <message>
        <source>So that nothing new starts while you sort things out.</source>
        <translation>정리하는 동안 새 작업이 시작되지 않도록 합니다.</translation>
    </message>
    <message>
        <source>Attempts still running: %1.</source>
        <translation>아직 진행 중인 시도: %1.</translation>
    </message>
    <message>
        <source>Nothing is uncertain.</source>
        <translation>불확실한 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Uncertain: %1. Of those, the other side says that it does not have: %2.</source>
        <translation>불확실한 항목: %1. 그중 상대측이 없다고 응답한 항목: %2.</translation>
    </message>
    <message>
        <source>Confirm the absent ones…</source>
        <translation>상대측에 없는 항목 확정…</translation>
    </message>
    <message>
        <source>Open them</source>
        <translation>항목 열기</translation>
    </message>
    <message>
        <source>Known not to have happened: %1. Whatever is still uncertain stays where it is.</source>
        <translation>처리되지 않은 것이 확실한 항목: %1. 아직 불확실한 항목은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Resume the flow…</source>
        <translation>플로우 재개…</translation>
    </message>
    <message>
        <source>Re-run those…</source>
        <translation>해당 항목 재실행…</translation>
    </message>
    <message>
        <source>What the other side has is settled by itself. Not looked up yet: %1.</source>
        <translation>상대측에 있는 항목은 자동으로 확정됩니다. 아직 조회하지 않은 항목: %1.</translation>
    </message>
    <message>
        <source>This flow has no look-up, so check the other side yourself. One can be set on the Flows page.</source>
        <translation>이 플로우에는 조회 설정이 없으니 상대측을 직접 확인하세요. 조회는 플로우 페이지에서 설정할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ReportDialog</name>
    <message>
        <source>The days below</source>
        <translation>아래 날짜</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>저장됨: %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>열기</translation>
    </message>
</context>
<context>
    <name>oncebook::console::RerunDialog</name>
    <message>
        <source>Send once</source>
        <translation>한 번 전송</translation>
    </message>
    <message>
        <source>Nothing will be sent from here, since this flow has no target. The automation will be granted this key the next time it asks.</source>
        <translation>이 플로우에는 전송 대상이 없어 여기서는 아무것도 보내지 않습니다. 자동화가 다음에 요청하면 이 키가 허가됩니다.</translation>
    </message>
    <message>
        <source>Allow one more attempt</source>
        <translation>시도 한 번 더 허용</translation>
    </message>
    <message>
        <source>The automation will be called once with this, and will then claim the key and do the work:</source>
        <translation>이 내용으로 자동화를 한 번 호출하며, 자동화가 키를 선점한 뒤 작업합니다:</translation>
    </message>
    <message>
        <source>This will be sent once to:</source>
        <translation>다음 대상으로 한 번 전송합니다:</translation>
    </message>
    <message>
        <source>This command will be run once, with this as its input:</source>
        <translation>이 내용을 입력으로 하여 다음 명령을 한 번 실행합니다:</translation>
    </message>
    <message>
        <source>This item has no payload, so only its key is passed on.</source>
        <translation>이 항목에는 데이터가 없어 키만 전달합니다.</translation>
    </message>
    <message>
        <source>Record that it happened</source>
        <translation>처리됨으로 기록</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ReviewDialog</name>
    <message>
        <source>Save and reopen</source>
        <translation>저장 후 다시 열기</translation>
    </message>
    <message>
        <source>Save and close it</source>
        <translation>저장 후 종결</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SecretDialog</name>
    <message>
        <source>Copy it now. It is not shown again.</source>
        <translation>지금 복사하세요. 다시 표시되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SheetWizard</name>
    <message>
        <source>Skip the rows that cannot be read (%1)</source>
        <translation>읽을 수 없는 행 건너뛰기(%1)</translation>
    </message>
    <message>
        <source>Choose a flow</source>
        <translation>플로우 선택</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SilenceDialog</name>
    <message>
        <source>End the silence</source>
        <translation>음소거 해제</translation>
    </message>
</context>
<context>
    <name>oncebook::console::StandingBanners</name>
    <message>
        <source>What you see is stale: it is from %1. Actions are off until the ledger answers again.</source>
        <translation>화면의 내용은 %1 기준이며 최신이 아닙니다. 원장이 다시 응답할 때까지 작업할 수 없습니다.</translation>
    </message>
    <message>
        <source>Give another token…</source>
        <translation>다른 토큰 입력…</translation>
    </message>
    <message>
        <source>This ledger is a backup, and has forgotten every claim after %1. Reconcile each flow before you resume it.</source>
        <translation>이 원장은 백업이며 %1 이후의 선점을 모두 잊었습니다. 플로우를 재개하기 전에 각각 대사하세요.</translation>
    </message>
    <message>
        <source>no worker is sending them</source>
        <translation>전송 중인 워커가 없음</translation>
    </message>
    <message>
        <source>Alerts are not being delivered: %1</source>
        <translation>알림이 전달되지 않고 있습니다: %1</translation>
    </message>
    <message>
        <source>Show the messages</source>
        <translation>메시지 표시</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SupplierDialog</name>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조 번호</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>도착 횟수</translation>
    </message>
    <message>
        <source>When</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>The supplier has no such order</source>
        <translation>공급업체에 해당 주문이 없습니다</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>1회</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln회</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::TokenDialog</name>
    <message>
        <source>claims, reports and sends</source>
        <translation>선점, 보고, 전송</translation>
    </message>
    <message>
        <source>reads, without payloads</source>
        <translation>데이터를 제외한 열람</translation>
    </message>
    <message>
        <source>reads all, and decides</source>
        <translation>전체 열람과 결정</translation>
    </message>
    <message>
        <source>also reopens work and reviews incidents</source>
        <translation>작업 다시 열기와 사고 검토까지</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>모든 권한</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 후</translation>
    </message>
    <message>
        <source>The token of %1</source>
        <translation>%1의 토큰</translation>
    </message>
</context>
<context>
    <name>oncebook::console::TokensPage</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가일</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>만료</translation>
    </message>
    <message>
        <source>No tokens yet</source>
        <translation>아직 토큰이 없습니다</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>해지됨</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>만료됨</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>모든 플로우</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>%1 해지</translation>
    </message>
    <message>
        <source>Whoever uses it is refused from their next request on. Type its name to go ahead:</source>
        <translation>이 토큰은 다음 요청부터 거부됩니다. 계속하려면 이름을 입력하세요:</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>해지</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Triage</name>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>Select an item first.</source>
        <translation>먼저 항목을 선택하세요.</translation>
    </message>
    <message>
        <source>None of the selected items allows it.</source>
        <translation>선택한 항목 중 적용할 수 있는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>지금 조회</translation>
    </message>
    <message>
        <source>Select an uncertain item of a flow that has a look-up.</source>
        <translation>조회가 설정된 플로우에서 불확실한 항목을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::WelcomePage</name>
    <message>
        <source>An empty one, at %1</source>
        <translation>%1에 빈 원장을 만듭니다</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Workspace</name>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Triage</source>
        <translation>문제 처리</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>원장</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>모든 항목</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Bulk decisions</source>
        <translation>일괄 결정</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>사고</translation>
    </message>
    <message>
        <source>Decision log</source>
        <translation>결정 기록</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>플로우</translation>
    </message>
    <message>
        <source>Work done by hand…</source>
        <translation>수동 작업…</translation>
    </message>
    <message>
        <source>Search or filter</source>
        <translation>검색 또는 필터</translation>
    </message>
    <message>
        <source>Update the list</source>
        <translation>목록 새로 고침</translation>
    </message>
    <message>
        <source>Group by cause</source>
        <translation>원인별로 묶기</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>열…</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>이 보기 저장…</translation>
    </message>
    <message>
        <source>Close all messages</source>
        <translation>모든 메시지 닫기</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>저장된 보기</translation>
    </message>
    <message>
        <source>The pretend supplier&apos;s orders</source>
        <translation>가상 공급업체의 주문</translation>
    </message>
    <message>
        <source>This is a demo. Re-run a failed order, and see it arrive once.</source>
        <translation>데모입니다. 실패한 주문을 재실행하고 한 번만 도착하는지 확인해 보세요.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Reconcile with an export…</source>
        <translation>내보낸 파일과 대사…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Check a key…</source>
        <translation>키 점검…</translation>
    </message>
    <message>
        <source>Export the list of items…</source>
        <translation>항목 목록 내보내기…</translation>
    </message>
    <message>
        <source>Export the decision log…</source>
        <translation>결정 기록 내보내기…</translation>
    </message>
    <message>
        <source>Export the incidents…</source>
        <translation>사고 내보내기…</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Record a reported duplicate…</source>
        <translation>신고된 중복 기록…</translation>
    </message>
    <message>
        <source>Report on duplicates…</source>
        <translation>중복 보고서…</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>토큰</translation>
    </message>
    <message>
        <source>Erase the payload…</source>
        <translation>데이터 삭제…</translation>
    </message>
    <message>
        <source>Select one item first.</source>
        <translation>먼저 항목 하나를 선택하세요.</translation>
    </message>
</context>
</TS>
