<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en_US">
<context>
    <name>AlertsPage</name>
    <message>
        <source>Alerts</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>Only what needs a person now goes out at once. Repeats are counted, and the rest waits for the daily digest.</source>
        <translation>Сразу отправляется только то, что требует внимания сейчас. Повторы подсчитываются, остальное ждёт ежедневной сводки.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Принять к сведению</translation>
    </message>
    <message>
        <source>Silence…</source>
        <translation>Заглушить…</translation>
    </message>
    <message>
        <source>Show the archive</source>
        <translation>Показать архив</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Сообщения</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
</context>
<context>
    <name>BatchesPage</name>
    <message>
        <source>Batches</source>
        <translation>Пакеты</translation>
    </message>
    <message>
        <source>Rows that an automation announced together, and how far it got with them.</source>
        <translation>Строки, которые автоматизация объявила вместе, и ход их обработки.</translation>
    </message>
    <message>
        <source>Resume the rest…</source>
        <translation>Продолжить остальные…</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>What this would do</source>
        <translation>Что будет сделано</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>Кому назначить</translation>
    </message>
    <message>
        <source>Leave empty for nobody</source>
        <translation>Оставьте пустым, если никому</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Sends a minute</source>
        <translation>Отправок в минуту</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Try one first</source>
        <translation>Сначала одну</translation>
    </message>
</context>
<context>
    <name>BulksPage</name>
    <message>
        <source>Bulk decisions</source>
        <translation>Массовые решения</translation>
    </message>
    <message>
        <source>One decision for many items. Each item is checked again when its turn comes.</source>
        <translation>Одно решение для многих записей. Каждая проверяется заново, когда до неё доходит очередь.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>ByHandDialog</name>
    <message>
        <source>Work done by hand</source>
        <translation>Работа вручную</translation>
    </message>
    <message>
        <source>Record a key that the automation must leave alone, even one that it has never sent. Take it first, then do the work.</source>
        <translation>Укажите ключ, который автоматизация не должна трогать, даже если она его ещё не присылала. Сначала возьмите его на себя, затем выполняйте работу.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Exactly as the automation would send it</source>
        <translation>Точно так, как его прислала бы автоматизация</translation>
    </message>
    <message>
        <source>Business date</source>
        <translation>Учётная дата</translation>
    </message>
    <message>
        <source>Similar keys</source>
        <translation>Похожие ключи</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Mark as handled…</source>
        <translation>Сделано вручную…</translation>
    </message>
    <message>
        <source>I am on it</source>
        <translation>Беру на себя</translation>
    </message>
</context>
<context>
    <name>ChannelDialog</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
</context>
<context>
    <name>ChannelsTab</name>
    <message>
        <source>Add a channel…</source>
        <translation>Добавить канал…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Send test</source>
        <translation>Отправить тест</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Send the digest now</source>
        <translation>Отправить сводку</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
</context>
<context>
    <name>ClearDialog</name>
    <message>
        <source>Clear its history</source>
        <translation>Очистить историю</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Type the flow&apos;s name</source>
        <translation>Введите имя потока</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Tick what the table shows. Drag a column&apos;s heading in the table to move it.</source>
        <translation>Отметьте, что показывать в таблице. Чтобы переместить столбец, перетащите его заголовок.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Payload field</source>
        <translation>Поле данных</translation>
    </message>
    <message>
        <source>Add payload field</source>
        <translation>Добавить поле данных</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Type a command or a page</source>
        <translation>Введите команду или страницу</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
</context>
<context>
    <name>ConnectDialog</name>
    <message>
        <source>Connect to a service</source>
        <translation>Подключение к сервису</translation>
    </message>
    <message>
        <source>Or to a database, with a postgresql:// address, which needs no token.</source>
        <translation>Или к базе данных по адресу postgresql:// — для неё токен не нужен.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
    <message>
        <source>Private CA</source>
        <translation>Частный УЦ</translation>
    </message>
    <message>
        <source>Only if its certificate is not a public one</source>
        <translation>Только если сертификат не публичный</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Keep the token in the system keychain</source>
        <translation>Хранить токен в системной связке ключей</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
</context>
<context>
    <name>DecisionDialog</name>
    <message>
        <source>Reference</source>
        <translation>Внешний номер</translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation>Номер во внешней системе, если он есть</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>Кому назначить</translation>
    </message>
    <message>
        <source>Leave empty for nobody</source>
        <translation>Оставьте пустым, если никому</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>DetailPane</name>
    <message>
        <source>Select an item to see what happened and what to do next.</source>
        <translation>Выберите запись, чтобы узнать, что произошло и что делать дальше.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>About this item</source>
        <translation>Об этой записи</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>This item has no payload.</source>
        <translation>У этой записи нет данных.</translation>
    </message>
    <message>
        <source>Choose a decision. You will see exactly what it would do before anything happens.</source>
        <translation>Выберите решение. Прежде чем что-либо произойдёт, вы увидите, что именно будет сделано.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Сверить сейчас</translation>
    </message>
</context>
<context>
    <name>DrillDialog</name>
    <message>
        <source>Acceptance drill</source>
        <translation>Приёмочное испытание</translation>
    </message>
    <message>
        <source>Fires duplicates, lost replies and other mishaps at a set-up, and counts what arrives at a stand-in. It touches no live flow.</source>
        <translation>Испытывает конфигурацию дубликатами, потерянными ответами и другими сбоями и считает, что дошло до имитатора получателя. Рабочие потоки не затрагиваются.</translation>
    </message>
    <message>
        <source>Test workflow</source>
        <translation>Тестовый сценарий</translation>
    </message>
    <message>
        <source>Its webhook address. Leave empty to try Oncebook itself.</source>
        <translation>Адрес его вебхука. Оставьте пустым, чтобы испытать сам Oncebook.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Случаи</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Сохранить в HTML…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Run the drill</source>
        <translation>Начать испытание</translation>
    </message>
</context>
<context>
    <name>DuplicateDialog</name>
    <message>
        <source>Record a reported duplicate</source>
        <translation>Записать заявленный повтор</translation>
    </message>
    <message>
        <source>For something that a supplier or a customer says happened twice. It becomes an incident, and changes no item.</source>
        <translation>Для случаев, когда поставщик или клиент сообщает, что что-то произошло дважды. Создаётся инцидент, записи не меняются.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Кто сообщил</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Внешний номер</translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation>Номер во внешней системе, если он есть</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>If the item has none, or another</source>
        <translation>Если в записи её нет или она иная</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Что произошло</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>Записать</translation>
    </message>
</context>
<context>
    <name>FlowsPage</name>
    <message>
        <source>Flows</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>A flow is one kind of effect, with its own rules.</source>
        <translation>Поток — это один вид действия со своими правилами.</translation>
    </message>
    <message>
        <source>Add a flow…</source>
        <translation>Добавить поток…</translation>
    </message>
    <message>
        <source>Show its items</source>
        <translation>Показать записи</translation>
    </message>
    <message>
        <source>About this flow</source>
        <translation>Об этом потоке</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Why you are changing this, for the log</source>
        <translation>Причина изменения, для журнала</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>Отменить это изменение</translation>
    </message>
    <message>
        <source>Clear history…</source>
        <translation>Очистить историю…</translation>
    </message>
</context>
<context>
    <name>ImportStep</name>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>In the ledger</source>
        <translation>В реестре</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
</context>
<context>
    <name>IncidentPane</name>
    <message>
        <source>Review…</source>
        <translation>Разобрать…</translation>
    </message>
    <message>
        <source>Pause the flows</source>
        <translation>Приостановить потоки</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
</context>
<context>
    <name>IncidentsPage</name>
    <message>
        <source>Incidents</source>
        <translation>Инциденты</translation>
    </message>
    <message>
        <source>Record a reported duplicate…</source>
        <translation>Записать повтор…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Отчёт…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Ответственный</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>ItemsPage</name>
    <message>
        <source>Group by cause</source>
        <translation>По причинам</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Столбцы…</translation>
    </message>
    <message>
        <source>Work done by hand…</source>
        <translation>Работа вручную…</translation>
    </message>
    <message>
        <source>Search, or filter like state:failed age:&gt;2h</source>
        <translation>Поиск или фильтр, например state:failed age:&gt;2h</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Поступило</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Подборки</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Причины</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>KeyCheckStep</name>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
</context>
<context>
    <name>LogPage</name>
    <message>
        <source>Search by key, person or note</source>
        <translation>Поиск по ключу, сотруднику или заметке</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Новее</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Старее</translation>
    </message>
</context>
<context>
    <name>MappingForm</name>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>A CSV, TSV, XLSX, JSON Lines or SQLite file</source>
        <translation>Файл CSV, TSV, XLSX, JSON Lines или SQLite</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Load a mapping…</source>
        <translation>Загрузить схему…</translation>
    </message>
    <message>
        <source>Save the mapping…</source>
        <translation>Сохранить схему…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Строка заголовков</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>Найти автоматически</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовой пояс</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Даты</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>If no column has it</source>
        <translation>Если нет такого столбца</translation>
    </message>
    <message>
        <source>All rows are</source>
        <translation>Состояние всех строк</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Values of the selected column</source>
        <translation>Значения выбранного столбца</translation>
    </message>
    <message>
        <source>Say which column is the key; several can make it. Select a column to leave out rows by its values.</source>
        <translation>Укажите столбец с ключом; их может быть несколько. Выберите столбец, чтобы исключить строки по его значениям.</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Start triage</source>
        <translation>Начать разбор</translation>
    </message>
    <message>
        <source>Last 30 days, by the day first seen</source>
        <translation>Последние 30 дней, по дню поступления</translation>
    </message>
    <message>
        <source>Outcomes by day</source>
        <translation>Итоги по дням</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Полезно знать</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Потоки</translation>
    </message>
</context>
<context>
    <name>ReconcileStep</name>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>How rows are matched</source>
        <translation>Как сопоставлять строки</translation>
    </message>
    <message>
        <source>The export covers</source>
        <translation>Выгрузка охватывает</translation>
    </message>
    <message>
        <source>Start of the period</source>
        <translation>Начало периода</translation>
    </message>
    <message>
        <source>End of the period</source>
        <translation>Конец периода</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Those runs had ended</source>
        <translation>Эти запуски уже завершились</translation>
    </message>
</context>
<context>
    <name>RecoveryPage</name>
    <message>
        <source>Recovery</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>After an outage or a crash: four steps that finish the work without repeating any of it.</source>
        <translation>После простоя или сбоя: четыре шага, чтобы завершить работу, ничего не повторив.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>1. Pause the flow</source>
        <translation>1. Приостановите поток</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Приостановить</translation>
    </message>
    <message>
        <source>2. Look up everything uncertain</source>
        <translation>2. Сверьте всё, что под вопросом</translation>
    </message>
    <message>
        <source>Check all now</source>
        <translation>Сверить все сейчас</translation>
    </message>
    <message>
        <source>3. Settle what is left</source>
        <translation>3. Разберите оставшееся</translation>
    </message>
    <message>
        <source>4. Resume only what is confirmed undone</source>
        <translation>4. Возобновите только то, что точно не выполнено</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Report on duplicates</source>
        <translation>Отчёт о повторах</translation>
    </message>
    <message>
        <source>A period against the one before it, in your language and time zone. It holds no payloads.</source>
        <translation>Период в сравнении с предыдущим, на вашем языке и в вашем часовом поясе. Данные записей в отчёт не входят.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Первый день</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Последний день</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
</context>
<context>
    <name>RerunDialog</name>
    <message>
        <source>Did the last attempt take effect?</source>
        <translation>Сработала ли последняя попытка?</translation>
    </message>
    <message>
        <source>Look at the other side first. If it is there, sending again would make it happen twice.</source>
        <translation>Сначала проверьте внешнюю систему. Если там это уже есть, после новой отправки действие произойдёт дважды.</translation>
    </message>
    <message>
        <source>Yes, it happened. Send nothing.</source>
        <translation>Да, произошло. Ничего не отправлять.</translation>
    </message>
    <message>
        <source>No, it did not happen.</source>
        <translation>Нет, не произошло.</translation>
    </message>
    <message>
        <source>The run had ended before I looked</source>
        <translation>Запуск завершился до моей проверки</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>Что будет отправлено</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Внешний номер</translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation>Номер во внешней системе, если он есть</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review an incident</source>
        <translation>Разбор инцидента</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Ответственный</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>I have checked this cause</source>
        <translation>Причина мной проверена</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Меры</translation>
    </message>
    <message>
        <source>What was done, so that it does not happen again</source>
        <translation>Что сделано, чтобы это не повторилось</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Возвращено</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
</context>
<context>
    <name>SecretDialog</name>
    <message>
        <source>Secret</source>
        <translation>Секрет</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Copy and close</source>
        <translation>Скопировать и закрыть</translation>
    </message>
</context>
<context>
    <name>SettingCaption</name>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Ответственный</translation>
    </message>
    <message>
        <source>Mask keys</source>
        <translation>Скрывать ключи</translation>
    </message>
    <message>
        <source>Link to a run</source>
        <translation>Ссылка на запуск</translation>
    </message>
    <message>
        <source>Stuck after</source>
        <translation>Зависает через</translation>
    </message>
    <message>
        <source>Once accepted</source>
        <translation>После приёма</translation>
    </message>
    <message>
        <source>Longest attempt</source>
        <translation>Предел попытки</translation>
    </message>
    <message>
        <source>Most attempts</source>
        <translation>Максимум попыток</translation>
    </message>
    <message>
        <source>Overdue after</source>
        <translation>Просрочено через</translation>
    </message>
    <message>
        <source>Safe to repeat for</source>
        <translation>Повтор безопасен</translation>
    </message>
    <message>
        <source>On a change</source>
        <translation>При изменении</translation>
    </message>
    <message>
        <source>Fields to compare</source>
        <translation>Сравнивать поля</translation>
    </message>
    <message>
        <source>Fields to ignore</source>
        <translation>Пропускать поля</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовой пояс</translation>
    </message>
    <message>
        <source>Limit per record</source>
        <translation>Лимит на объект</translation>
    </message>
    <message>
        <source>Record&apos;s field</source>
        <translation>Поле объекта</translation>
    </message>
    <message>
        <source>Limit in total</source>
        <translation>Общий лимит</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>Marker&apos;s field</source>
        <translation>Поле метки</translation>
    </message>
    <message>
        <source>Expect work</source>
        <translation>Ждать работу</translation>
    </message>
    <message>
        <source>Keep payloads</source>
        <translation>Хранить данные</translation>
    </message>
    <message>
        <source>Keep keys</source>
        <translation>Хранить ключи</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Заголовки</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Тайм-аут</translation>
    </message>
    <message>
        <source>Not done on</source>
        <translation>Не сделано при</translation>
    </message>
    <message>
        <source>No retry on</source>
        <translation>Без повтора при</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>Повтор через</translation>
    </message>
    <message>
        <source>Sends at once</source>
        <translation>Отправок сразу</translation>
    </message>
    <message>
        <source>Pause after</source>
        <translation>Пауза после</translation>
    </message>
    <message>
        <source>Reference field</source>
        <translation>Поле номера</translation>
    </message>
    <message>
        <source>Found when</source>
        <translation>Найдено, если</translation>
    </message>
    <message>
        <source>Pending when</source>
        <translation>В работе, если</translation>
    </message>
    <message>
        <source>Absent when</source>
        <translation>Отсутствует, если</translation>
    </message>
    <message>
        <source>Ask every</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Most per attempt</source>
        <translation>Максимум на попытку</translation>
    </message>
    <message>
        <source>Most per minute</source>
        <translation>Максимум в минуту</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Сверять сначала</translation>
    </message>
    <message>
        <source>Trust absence</source>
        <translation>Верить отсутствию</translation>
    </message>
    <message>
        <source>Confirm after</source>
        <translation>Перепроверка через</translation>
    </message>
    <message>
        <source>Key rule</source>
        <translation>Правило ключа</translation>
    </message>
    <message>
        <source>Webhook&apos;s sender</source>
        <translation>Отправитель вебхука</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Секрет</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Имя пользователя</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Отправитель</translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation>Получатели</translation>
    </message>
    <message>
        <source>Require TLS</source>
        <translation>Требовать TLS</translation>
    </message>
    <message>
        <source>Private CA</source>
        <translation>Частный УЦ</translation>
    </message>
    <message>
        <source>Only these flows</source>
        <translation>Только эти потоки</translation>
    </message>
    <message>
        <source>Lowest severity</source>
        <translation>Минимум важности</translation>
    </message>
    <message>
        <source>Daily digest</source>
        <translation>Сводка за день</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попыток</translation>
    </message>
</context>
<context>
    <name>SheetWizard</name>
    <message>
        <source>Rows that cannot be read</source>
        <translation>Нечитаемые строки</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
</context>
<context>
    <name>SilenceDialog</name>
    <message>
        <source>Silence an alert</source>
        <translation>Заглушить оповещение</translation>
    </message>
    <message>
        <source>It is still counted meanwhile, and stays in the digest. Any news goes out afterwards.</source>
        <translation>Подсчёт продолжится, и оповещение останется в сводке. Всё новое будет отправлено после.</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>На какой срок</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Silence it</source>
        <translation>Заглушить</translation>
    </message>
</context>
<context>
    <name>SupplierDialog</name>
    <message>
        <source>Pretend supplier</source>
        <translation>Учебный поставщик</translation>
    </message>
    <message>
        <source>The pretend supplier&apos;s orders</source>
        <translation>Заказы учебного поставщика</translation>
    </message>
    <message>
        <source>It takes every order that it is sent, so a repeat would show here twice. Look here before you give a verdict.</source>
        <translation>Он принимает каждый присланный заказ, поэтому повторный появится здесь дважды. Загляните сюда, прежде чем указывать итог проверки.</translation>
    </message>
    <message>
        <source>Search by key</source>
        <translation>Поиск по ключу</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Заказы</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>TokenDialog</name>
    <message>
        <source>Add a token</source>
        <translation>Новый токен</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>The person or automation that it is for</source>
        <translation>Человек или автоматизация</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Истекает</translation>
    </message>
    <message>
        <source>Only these flows</source>
        <translation>Только эти потоки</translation>
    </message>
    <message>
        <source>With no flow ticked, it reaches all of them.</source>
        <translation>Если ничего не отмечено, доступны все потоки.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
</context>
<context>
    <name>TokensPage</name>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>Who may use this ledger over the network. History names the token, so give each person and automation their own.</source>
        <translation>Кто может работать с реестром по сети. В истории остаётся имя токена, поэтому выдайте свой каждому человеку и каждой автоматизации.</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Отозвать…</translation>
    </message>
    <message>
        <source>Add a token…</source>
        <translation>Добавить токен…</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Welcome to Oncebook</source>
        <translation>Добро пожаловать в Oncebook</translation>
    </message>
    <message>
        <source>Automations ask the ledger before they place an order, send a message or pay out, so that nothing happens twice. Here you sort out whatever got stuck.</source>
        <translation>Прежде чем оформить заказ, отправить сообщение или сделать выплату, автоматизации сверяются с реестром, чтобы ничего не произошло дважды. Здесь вы разбираете то, что зависло.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Попробовать демо</translation>
    </message>
    <message>
        <source>A month of an online shop, in a ledger of its own, with a pretend supplier to re-run orders to.</source>
        <translation>Месяц работы интернет-магазина в отдельном реестре и учебный поставщик, на котором можно перезапускать заказы.</translation>
    </message>
    <message>
        <source>Start a new ledger</source>
        <translation>Создать реестр</translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation>Открыть реестр…</translation>
    </message>
    <message>
        <source>Choose a ledger file on this computer.</source>
        <translation>Выберите файл реестра на этом компьютере.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Connect to a service…</source>
        <translation>Подключиться к сервису…</translation>
    </message>
    <message>
        <source>Your team&apos;s ledger, on another machine.</source>
        <translation>Реестр вашей команды на другой машине.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>oncebook::Text</name>
    <message>
        <source>This is done already. The effect will happen again: a second order, message or payment.</source>
        <translation>Это уже выполнено. Действие произойдёт снова: будет второй заказ, сообщение или платёж.</translation>
    </message>
    <message>
        <source>This is done already. If you did it as well, it has happened twice, and an incident will be opened.</source>
        <translation>Это уже выполнено. Если вы тоже это сделали, действие произошло дважды, и будет открыт инцидент.</translation>
    </message>
    <message>
        <source>An attempt may have taken effect as well, so an incident will be opened. If you only found that attempt on the other side, choose “It happened” instead.</source>
        <translation>Попытка тоже могла сработать, поэтому будет открыт инцидент. Если вы лишь нашли её результат во внешней системе, выберите «Произошло».</translation>
    </message>
    <message>
        <source>Found it on the other side</source>
        <translation>Найдено во внешней системе</translation>
    </message>
    <message>
        <source>The other side confirmed it</source>
        <translation>Другая сторона подтвердила</translation>
    </message>
    <message>
        <source>Not found on the other side</source>
        <translation>Не найдено во внешней системе</translation>
    </message>
    <message>
        <source>Done by hand in the other system</source>
        <translation>Сделано вручную во внешней системе</translation>
    </message>
    <message>
        <source>Done by phone</source>
        <translation>Сделано по телефону</translation>
    </message>
    <message>
        <source>Done by mail</source>
        <translation>Сделано по почте</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Пробуем ещё раз</translation>
    </message>
    <message>
        <source>The cause has been mended</source>
        <translation>Причина устранена</translation>
    </message>
    <message>
        <source>Resuming interrupted work</source>
        <translation>Продолжение прерванной работы</translation>
    </message>
    <message>
        <source>No longer wanted</source>
        <translation>Больше не нужно</translation>
    </message>
    <message>
        <source>Cancelled by the customer</source>
        <translation>Отменено клиентом</translation>
    </message>
    <message>
        <source>Test data</source>
        <translation>Тестовые данные</translation>
    </message>
    <message>
        <source>I did not do it after all</source>
        <translation>В итоге мной не сделано</translation>
    </message>
    <message>
        <source>The holder is away</source>
        <translation>Владелец брони отсутствует</translation>
    </message>
    <message>
        <source>The new content is the right one</source>
        <translation>Верны новые данные</translation>
    </message>
    <message>
        <source>The difference does not matter</source>
        <translation>Разница не важна</translation>
    </message>
    <message>
        <source>Corrected by hand on the other side</source>
        <translation>Исправлено вручную во внешней системе</translation>
    </message>
    <message>
        <source>Please look into this</source>
        <translation>Пожалуйста, разберитесь</translation>
    </message>
    <message>
        <source>It was closed by mistake</source>
        <translation>Закрыто по ошибке</translation>
    </message>
    <message>
        <source>No automation and no colleague can start this work until you mark it as handled or release it.</source>
        <translation>Ни автоматизация, ни коллеги не смогут начать эту работу, пока вы не отметите её как сделанную вручную или не снимете бронь.</translation>
    </message>
    <message>
        <source>Things go back to how they were before the hold, so an automation may start this work.</source>
        <translation>Всё станет как до брони, поэтому автоматизация может начать эту работу.</translation>
    </message>
    <message>
        <source>Records that a person did this work. It counts as done, and no automation will do it again.</source>
        <translation>Фиксирует, что работу сделал человек. Она считается выполненной, и автоматизация её не повторит.</translation>
    </message>
    <message>
        <source>Records that the attempt did take effect. It counts as done, and nothing is sent.</source>
        <translation>Фиксирует, что попытка сработала. Работа считается выполненной, ничего не отправляется.</translation>
    </message>
    <message>
        <source>Records that the attempt had no effect. Nothing is sent until somebody re-runs it.</source>
        <translation>Фиксирует, что попытка не сработала. Ничего не отправляется, пока кто-нибудь не перезапустит запись.</translation>
    </message>
    <message>
        <source>Makes one more attempt, where it is known that nothing has happened yet.</source>
        <translation>Делает ещё одну попытку там, где точно известно, что ничего ещё не произошло.</translation>
    </message>
    <message>
        <source>Records that this work must not happen. Automations that ask for it are refused.</source>
        <translation>Фиксирует, что эту работу выполнять нельзя. Автоматизации получат отказ.</translation>
    </message>
    <message>
        <source>The new content replaces the old, and waits for an attempt of its own.</source>
        <translation>Новые данные заменят прежние и будут ждать своей попытки.</translation>
    </message>
    <message>
        <source>The content on record stays. The new content is refused from now on, without asking you again.</source>
        <translation>Сохранённые данные останутся. На новые данные впредь будет отказ, без вопросов к вам.</translation>
    </message>
    <message>
        <source>The note goes into the timeline and the decision log. Nothing else changes.</source>
        <translation>Заметка попадёт в историю и журнал решений. Больше ничего не изменится.</translation>
    </message>
    <message>
        <source>Says who should look into this. It does not keep anybody else from acting.</source>
        <translation>Указывает, кому с этим разбираться. Другим это действовать не мешает.</translation>
    </message>
    <message>
        <source>Undoes a mistake: it goes under review, for somebody to say what really happened.</source>
        <translation>Исправляет ошибку: запись уйдёт на проверку, чтобы кто-нибудь указал, что произошло на самом деле.</translation>
    </message>
    <message>
        <source>Allows this finished work once more, on purpose. It then waits for an attempt.</source>
        <translation>Намеренно разрешает выполнить завершённую работу ещё раз. После этого она ждёт попытки.</translation>
    </message>
    <message>
        <source>The run had ended before I looked</source>
        <translation>Запуск завершился до моей проверки</translation>
    </message>
    <message>
        <source>I want this to happen a second time</source>
        <translation>Я хочу, чтобы это произошло второй раз</translation>
    </message>
    <message>
        <source>Never seen before</source>
        <translation>Раньше не встречалось</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s), since %1</source>
        <translation>
            <numerusform>%Ln раз, впервые: %1</numerusform>
            <numerusform>%Ln раза, впервые: %1</numerusform>
            <numerusform>%Ln раз, впервые: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation>(нет)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) in this run</source>
        <translation>
            <numerusform>%Ln запись в этом запуске</numerusform>
            <numerusform>%Ln записи в этом запуске</numerusform>
            <numerusform>%Ln записей в этом запуске</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the run at %1</source>
        <translation>Открыть запуск на %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Same key in</source>
        <translation>Тот же ключ в</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Инцидент</translation>
    </message>
    <message>
        <source>Show earlier entries</source>
        <translation>Показать более ранние события</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>On record</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новое</translation>
    </message>
    <message>
        <source>(the whole payload)</source>
        <translation>(данные целиком)</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>More fields differ.</source>
        <translation>Отличаются и другие поля.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Внешний номер</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Владелец брони</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>Ответственный</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Refused claims</source>
        <translation>Отказы в ключе</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Редакция</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Поступило</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Обновлено</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Only the start is shown. The whole payload is %1.</source>
        <translation>Показано только начало. Полный размер данных: %1.</translation>
    </message>
    <message>
        <source>First seen (%1)</source>
        <translation>Поступило (%1)</translation>
    </message>
    <message>
        <source>Last change (%1)</source>
        <translation>Обновлено (%1)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Leave it to them. If they are away, a manager can release the hold.</source>
        <translation>Оставьте это коллеге. Если коллеги нет на месте, бронь может снять менеджер.</translation>
    </message>
    <message>
        <source>You are on it. No automation and no colleague can start it meanwhile.</source>
        <translation>Этим занимаетесь вы. Пока ни автоматизация, ни коллеги не могут начать эту работу.</translation>
    </message>
    <message>
        <source>When you have done it yourself, mark it as handled. If you will not, release the hold.</source>
        <translation>Когда закончите, отметьте «Сделано вручную». Если делать не будете, снимите бронь.</translation>
    </message>
    <message>
        <source>Nobody knows whether this took effect.</source>
        <translation>Неизвестно, произошло ли действие.</translation>
    </message>
    <message>
        <source>An attempt began and then went silent (%1). It may have taken effect.</source>
        <translation>Попытка началась и перестала отвечать (%1). Действие могло произойти.</translation>
    </message>
    <message>
        <source>It was handed to the automation, which never claimed it. It may have gone ahead anyway.</source>
        <translation>Запись передана автоматизации, но та не запросила ключ. Действие всё равно могло произойти.</translation>
    </message>
    <message>
        <source>%1 reopened it.</source>
        <translation>Запись открыта заново (%1).</translation>
    </message>
    <message>
        <source>Look for it on the other side, and then say whether it happened. Until you do, nothing is sent again.</source>
        <translation>Проверьте внешнюю систему и укажите, произошло ли действие. До тех пор ничего не отправляется повторно.</translation>
    </message>
    <message>
        <source>The automation&apos;s next run may try again by itself. You can also re-run it now.</source>
        <translation>При следующем запуске автоматизация может повторить попытку сама. Можно и перезапустить сейчас.</translation>
    </message>
    <message>
        <source>Mend the cause and re-run it, or dismiss it if it is no longer wanted.</source>
        <translation>Устраните причину и перезапустите запись или отклоните её, если она больше не нужна.</translation>
    </message>
    <message>
        <source>Resume the flow, and then re-run it.</source>
        <translation>Возобновите поток, затем перезапустите запись.</translation>
    </message>
    <message>
        <source>It did not happen, so it is safe to try again.</source>
        <translation>Действие не произошло, поэтому повторить попытку безопасно.</translation>
    </message>
    <message>
        <source>It goes out when a worker runs, or when you send it now.</source>
        <translation>Отправка произойдёт, когда запустится обработчик или когда вы отправите запись сами.</translation>
    </message>
    <message>
        <source>Wait for the automation to claim it.</source>
        <translation>Подождите, пока автоматизация запросит ключ.</translation>
    </message>
    <message>
        <source>It has been waiting for %1, and nothing has been sent for it.</source>
        <translation>По этой записи ничего не отправлялось. Время ожидания: %1.</translation>
    </message>
    <message>
        <source>Its flow is paused. Resume the flow to let it start.</source>
        <translation>Поток приостановлен. Возобновите его, чтобы работа началась.</translation>
    </message>
    <message>
        <source>It is safe to send it with Re-run.</source>
        <translation>Её можно безопасно отправить кнопкой «Перезапустить».</translation>
    </message>
    <message>
        <source>Start the automation, which will be granted this key. To do it by hand instead, take it first.</source>
        <translation>Запустите автоматизацию: она получит этот ключ. Если хотите сделать вручную, сначала возьмите запись на себя.</translation>
    </message>
    <message>
        <source>It is done, but the same key then came again with different content.</source>
        <translation>Работа выполнена, но затем тот же ключ пришёл с другими данными.</translation>
    </message>
    <message>
        <source>Compare the two. Ignore the change unless the effect must really happen a second time.</source>
        <translation>Сравните оба варианта. Оставьте прежние данные, если только действие и правда не должно произойти второй раз.</translation>
    </message>
    <message>
        <source>The same key came again with different content. Neither is sent until you choose.</source>
        <translation>Тот же ключ пришёл с другими данными. Пока вы не выберете, ни один вариант не отправляется.</translation>
    </message>
    <message>
        <source>Compare the two, and then accept the change or ignore it.</source>
        <translation>Сравните оба варианта, затем примите изменение или оставьте прежние данные.</translation>
    </message>
    <message>
        <source>Wait. If it stays silent for another %1, it will count as stuck.</source>
        <translation>Подождите. Если ответа не будет, попытка будет считаться зависшей. Осталось: %1.</translation>
    </message>
    <message>
        <source>A person decided that this must not happen.</source>
        <translation>Человек решил, что это выполнять нельзя.</translation>
    </message>
    <message>
        <source>Nothing to do. If that was a mistake, a manager can reopen it.</source>
        <translation>Делать ничего не нужно. Если это ошибка, менеджер может открыть запись заново.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other claim(s) refused.</source>
        <translation>
            <numerusform>Ещё %Ln запрос получил отказ.</numerusform>
            <numerusform>Ещё %Ln запроса получили отказ.</numerusform>
            <numerusform>Ещё %Ln запросов получили отказ.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may have happened twice. Check the other side, and cancel the extra one there.</source>
        <translation>Действие могло произойти дважды. Проверьте внешнюю систему и отмените там лишнее.</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>выполнено %1</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>неизвестно %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>не удалось %1</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>выполняется %1</translation>
    </message>
    <message>
        <source>%1 not started</source>
        <translation>не начато %1</translation>
    </message>
    <message>
        <source>%1 dismissed</source>
        <translation>отклонено %1</translation>
    </message>
    <message>
        <source>%1 expected: %2</source>
        <translation>Ожидалось %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln день</numerusform>
            <numerusform>%Ln дня</numerusform>
            <numerusform>%Ln дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln час</numerusform>
            <numerusform>%Ln часа</numerusform>
            <numerusform>%Ln часов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln минута</numerusform>
            <numerusform>%Ln минуты</numerusform>
            <numerusform>%Ln минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln секунда</numerusform>
            <numerusform>%Ln секунды</numerusform>
            <numerusform>%Ln секунд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln d ago</source>
        <translation>
            <numerusform>%Ln дн. назад</numerusform>
            <numerusform>%Ln дн. назад</numerusform>
            <numerusform>%Ln дн. назад</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln h ago</source>
        <translation>
            <numerusform>%Ln ч назад</numerusform>
            <numerusform>%Ln ч назад</numerusform>
            <numerusform>%Ln ч назад</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln min ago</source>
        <translation>
            <numerusform>%Ln мин назад</numerusform>
            <numerusform>%Ln мин назад</numerusform>
            <numerusform>%Ln мин назад</numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation>только что</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>Требует внимания</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Running or stuck</source>
        <translation>Идёт или зависло</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Забронировано</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не завершено</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>В процессе</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Занято</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Уже изменилось</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>На паузе</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, изменено</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершено</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Отказ: %1</translation>
    </message>
    <message>
        <source>Token added</source>
        <translation>Токен добавлен</translation>
    </message>
    <message>
        <source>Flow added</source>
        <translation>Поток добавлен</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>Настройки изменены</translation>
    </message>
    <message>
        <source>Flow paused</source>
        <translation>Поток приостановлен</translation>
    </message>
    <message>
        <source>Flow resumed</source>
        <translation>Поток возобновлён</translation>
    </message>
    <message>
        <source>Token revoked</source>
        <translation>Токен отозван</translation>
    </message>
    <message>
        <source>Bulk decision started</source>
        <translation>Массовое решение запущено</translation>
    </message>
    <message>
        <source>Bulk decision stopped</source>
        <translation>Массовое решение остановлено</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>В порядке</translation>
    </message>
    <message>
        <source>No work yet</source>
        <translation>Работы ещё нет</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>В ожидании</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Changed payloads</source>
        <translation>Изменённые данные</translation>
    </message>
    <message>
        <source>Once per period</source>
        <translation>Раз в период</translation>
    </message>
    <message>
        <source>This ledger granted no such ticket.</source>
        <translation>Этот реестр не выдавал такого талона.</translation>
    </message>
    <message>
        <source>The lease must be above zero, and no longer than the flow&apos;s attempt_time_limit of %1.</source>
        <translation>Срок ожидания (lease) должен быть больше нуля и не больше attempt_time_limit потока (%1).</translation>
    </message>
    <message>
        <source>A decision needs a note that says why.</source>
        <translation>Для решения нужна заметка с причиной.</translation>
    </message>
    <message>
        <source>The note is longer than %1 characters.</source>
        <translation>Заметка слишком длинная. Максимум символов: %1.</translation>
    </message>
    <message>
        <source>The payload has changed</source>
        <translation>Данные изменились</translation>
    </message>
    <message>
        <source>It failed, and waits for a person</source>
        <translation>Не удалось, ждёт решения человека</translation>
    </message>
    <message>
        <source>Attempt %1 succeeded</source>
        <translation>Попытка %1 удалась</translation>
    </message>
    <message>
        <source>Attempt %1 was accepted, and is not finished yet</source>
        <translation>Попытка %1 принята, но ещё не завершена</translation>
    </message>
    <message>
        <source>A report that attempt %1 did not happen came too late or from another run, and does not count</source>
        <translation>Отчёт о том, что попытка %1 не сработала, пришёл слишком поздно или из другого запуска и не учитывается</translation>
    </message>
    <message>
        <source>Attempt %1 did not happen</source>
        <translation>Попытка %1 не сработала</translation>
    </message>
    <message>
        <source>Attempt %1 ended with an unknown outcome</source>
        <translation>Попытка %1 закончилась с неизвестным исходом</translation>
    </message>
    <message>
        <source>Decision: %1</source>
        <translation>Решение: %1</translation>
    </message>
    <message>
        <source>Decision refused: %1 (%2)</source>
        <translation>Решение не принято: %1 (%2)</translation>
    </message>
    <message>
        <source>Announced as expected work</source>
        <translation>Объявлено как ожидаемая работа</translation>
    </message>
    <message>
        <source>Attempt %1 started</source>
        <translation>Попытка %1 началась</translation>
    </message>
    <message>
        <source>Claim refused: %1</source>
        <translation>Отказ в ключе: %1</translation>
    </message>
    <message>
        <source>Announced again with another payload</source>
        <translation>Объявлено снова с другими данными</translation>
    </message>
    <message>
        <source>Attempt %1 is alive after all</source>
        <translation>Попытка %1 всё же продолжается</translation>
    </message>
    <message>
        <source>Handed to the automation</source>
        <translation>Передано автоматизации</translation>
    </message>
    <message>
        <source>The automation answered the call</source>
        <translation>Автоматизация ответила на вызов</translation>
    </message>
    <message>
        <source>The call to the automation failed</source>
        <translation>Вызов автоматизации не удался</translation>
    </message>
    <message>
        <source>The automation did not claim it in time</source>
        <translation>Автоматизация не запросила ключ вовремя</translation>
    </message>
    <message>
        <source>The target was never reached.</source>
        <translation>Связь с получателем не была установлена.</translation>
    </message>
    <message>
        <source>The target did not answer in time.</source>
        <translation>Получатель не ответил вовремя.</translation>
    </message>
    <message>
        <source>The target broke off without a proper answer.</source>
        <translation>Получатель прервал связь, не дав внятного ответа.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Источник: %1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Запуск: %1</translation>
    </message>
    <message>
        <source>Differs in: %1</source>
        <translation>Отличия: %1</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Внешний номер: %1</translation>
    </message>
    <message>
        <source>Assigned to: %1</source>
        <translation>Ответственный: %1</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«%1» не подходит. Допустимые значения: %2.</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>Здесь не хватает значения.</translation>
    </message>
    <message>
        <source>Give the number of a bulk decision, such as bulk:12 or bulk:12/failed.</source>
        <translation>Укажите номер массового решения, например bulk:12 или bulk:12/failed.</translation>
    </message>
    <message>
        <source>Say which way: age:&gt;2h for older, age:&lt;2h for newer.</source>
        <translation>Уточните: age:&gt;2h — старше, age:&lt;2h — новее.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write 2027-01-02, 2027-01, 2027-01-02T09:30, today or yesterday.</source>
        <translation>«%1» — не дата. Введите 2027-01-02, 2027-01, 2027-01-02T09:30, today или yesterday.</translation>
    </message>
    <message>
        <source>There is no field “%1”. To search for this as text, put it in quotes. The fields are: %2.</source>
        <translation>Поля «%1» нет. Чтобы искать это как текст, заключите его в кавычки. Доступные поля: %2.</translation>
    </message>
    <message>
        <source>Name a field of the payload, such as payload.customer.city:Seoul.</source>
        <translation>Укажите поле данных, например payload.customer.city:Seoul.</translation>
    </message>
    <message>
        <source>A filter can have %1 terms and %2 values.</source>
        <translation>Предел для фильтра: условий — %1, значений — %2.</translation>
    </message>
    <message>
        <source>Put a space after the closing quote, or write \&quot; for a quote inside.</source>
        <translation>Поставьте пробел после закрывающей кавычки, а кавычку внутри текста пишите как \&quot;.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Эта кавычка не закрыта.</translation>
    </message>
    <message>
        <source>A flow&apos;s name is up to %1 letters, digits, dots, dashes and underscores, such as supplier-order.</source>
        <translation>Название потока состоит из букв, цифр, точек, дефисов и подчёркиваний (не более %1), например supplier-order.</translation>
    </message>
    <message>
        <source>The shortest duration is 100ms.</source>
        <translation>Наименьшая длительность — 100ms.</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>Нужно целое число от %1 до %2.</translation>
    </message>
    <message>
        <source>An address must not hold a password, since everyone on the team can read it.</source>
        <translation>В адресе не должно быть пароля: его видит вся команда.</translation>
    </message>
    <message>
        <source>Write {run} where the run&apos;s id belongs.</source>
        <translation>Напишите {run} там, где должен быть идентификатор запуска.</translation>
    </message>
    <message>
        <source>No shell reads this command, so single quotes would be passed on. Write it as a JSON list of arguments.</source>
        <translation>Команда выполняется без оболочки, поэтому одинарные кавычки будут переданы как есть. Запишите её как JSON-список аргументов.</translation>
    </message>
    <message>
        <source>The command names no program.</source>
        <translation>В команде не указана программа.</translation>
    </message>
    <message>
        <source>What this flow does, for the people who triage it.</source>
        <translation>Что делает этот поток — для тех, кто разбирает его записи.</translation>
    </message>
    <message>
        <source>The address of a run on its platform, with {run} in place of the run&apos;s id. Makes each run a link.</source>
        <translation>Адрес запуска на его платформе, с {run} вместо идентификатора. Каждый запуск станет ссылкой.</translation>
    </message>
    <message>
        <source>How long an attempt may stay silent before it counts as stuck.</source>
        <translation>Сколько попытка может не отвечать, прежде чем будет считаться зависшей.</translation>
    </message>
    <message>
        <source>The longer wait once the other side has accepted a job but not finished it.</source>
        <translation>Увеличенный срок ожидания, когда внешняя система приняла задание, но ещё не завершила его.</translation>
    </message>
    <message>
        <source>How long heartbeats can keep one attempt alive.</source>
        <translation>Как долго сигналы активности могут продлевать одну попытку.</translation>
    </message>
    <message>
        <source>How many attempts an automation gets before a person must step in.</source>
        <translation>Сколько попыток даётся автоматизации, прежде чем должен вмешаться человек.</translation>
    </message>
    <message>
        <source>How long an item may wait for its attempt before it counts as overdue.</source>
        <translation>Сколько запись может ждать попытки, прежде чем будет считаться просроченной.</translation>
    </message>
    <message>
        <source>Only if the other side drops repeats by itself: for how long it does, or “always”. An unknown outcome is then tried again without a person.</source>
        <translation>Только если внешняя система сама отбрасывает повторы: как долго она это делает, или «always». Тогда при неизвестном исходе попытка повторяется без участия человека.</translation>
    </message>
    <message>
        <source>When a known key comes with another payload: “review” asks a person, “duplicate” overlooks the difference, “new_revision” does finished work again.</source>
        <translation>Если известный ключ пришёл с другими данными: «review» — спросить человека, «duplicate» — не учитывать разницу, «new_revision» — выполнить завершённую работу снова.</translation>
    </message>
    <message>
        <source>The only payload fields that count as a change, such as total,address.city. Empty means all.</source>
        <translation>Только эти поля данных считаются изменением, например total,address.city. Если пусто — все.</translation>
    </message>
    <message>
        <source>Payload fields that never count as a change, such as sent_at.</source>
        <translation>Поля данных, которые никогда не считаются изменением, например sent_at.</translation>
    </message>
    <message>
        <source>Allows one effect per key and day, week or month. Fixed once the flow has items.</source>
        <translation>Разрешает одно действие на ключ в день, неделю или месяц. Нельзя изменить, когда в потоке есть записи.</translation>
    </message>
    <message>
        <source>Where the period&apos;s days begin, such as Asia/Seoul. Fixed once the flow has items.</source>
        <translation>Часовой пояс, по которому начинаются дни периода, например Asia/Seoul. Нельзя изменить, когда в потоке есть записи.</translation>
    </message>
    <message>
        <source>“direct” if the target causes the effect itself. “handoff” if it is the automation, which then claims the key.</source>
        <translation>«direct», если получатель сам выполняет действие. «handoff», если это автоматизация, которая затем запрашивает ключ.</translation>
    </message>
    <message>
        <source>The HTTP method for that address.</source>
        <translation>Метод HTTP для этого адреса.</translation>
    </message>
    <message>
        <source>Instead of an address: a program and its arguments, run with no shell. It gets the payload on standard input.</source>
        <translation>Вместо адреса: программа с аргументами, запускаемая без оболочки. Данные поступают на её стандартный ввод.</translation>
    </message>
    <message>
        <source>HTTP statuses or exit codes that prove that nothing happened, such as 400,422. Any other error needs review.</source>
        <translation>Статусы HTTP или коды завершения, которые доказывают, что ничего не произошло, например 400,422. При любой другой ошибке нужна проверка.</translation>
    </message>
    <message>
        <source>Set target.mode as well: “direct” if the target causes the effect, “handoff” if it is the automation that claims the key.</source>
        <translation>Задайте также target.mode: «direct», если получатель сам выполняет действие, или «handoff», если это автоматизация, которая запрашивает ключ.</translation>
    </message>
    <message>
        <source>target.not_done_on takes HTTP statuses from 300 up.</source>
        <translation>target.not_done_on принимает статусы HTTP от 300 и выше.</translation>
    </message>
    <message>
        <source>on_change=new_revision needs “compare” to name fields, or a timestamp would make every retry a new effect.</source>
        <translation>Для on_change=new_revision нужно перечислить поля в «compare», иначе из-за метки времени каждый повтор станет новым действием.</translation>
    </message>
    <message>
        <source>A period needs a time_zone, such as Asia/Seoul or UTC.</source>
        <translation>Для периода нужен time_zone, например Asia/Seoul или UTC.</translation>
    </message>
    <message>
        <source>The lease cannot be longer than attempt_time_limit.</source>
        <translation>Срок ожидания (lease) не может быть больше attempt_time_limit.</translation>
    </message>
    <message>
        <source>“%1” is not a setting. The settings are: %2.</source>
        <translation>Настройки «%1» нет. Доступные настройки: %2.</translation>
    </message>
    <message>
        <source>This is longer than %1 characters.</source>
        <translation>Слишком длинно. Максимум символов: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a status or exit code. Give numbers above zero, such as 400,422.</source>
        <translation>«%1» — не статус и не код завершения. Укажите числа больше нуля, например 400,422.</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 2027-01-02T09:00:00Z.</source>
        <translation>«%1» — не время вида 2027-01-02T09:00:00Z.</translation>
    </message>
    <message>
        <source>“%1” is not a time zone such as Asia/Seoul or UTC.</source>
        <translation>«%1» — не часовой пояс вида Asia/Seoul или UTC.</translation>
    </message>
    <message>
        <source>“%1” is not a duration. Give a whole number and a unit, such as 30s, 5m, 1h30m or 7d.</source>
        <translation>«%1» — не длительность. Укажите целое число и единицу, например 30s, 5m, 1h30m или 7d.</translation>
    </message>
    <message>
        <source>The JSON member “%1” appears twice in one object.</source>
        <translation>Поле JSON «%1» встречается в одном объекте дважды.</translation>
    </message>
    <message>
        <source>The JSON holds more than %1 values.</source>
        <translation>Число значений в JSON превышает %1.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Глубина вложенности JSON превышает %1.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” is not a value.</source>
        <translation>Некорректный JSON: «%1» не является значением.</translation>
    </message>
    <message>
        <source>This is not valid JSON: it must be exactly one value.</source>
        <translation>Некорректный JSON: должно быть ровно одно значение.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Некорректный JSON: %1</translation>
    </message>
    <message>
        <source>This JSON is %1 bytes long, and the limit is %2.</source>
        <translation>Размер этого JSON в байтах — %1, а предел — %2.</translation>
    </message>
    <message>
        <source>This must be a string.</source>
        <translation>Здесь нужна строка.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Здесь нужно true или false.</translation>
    </message>
    <message>
        <source>This must be a JSON array.</source>
        <translation>Здесь нужен массив JSON.</translation>
    </message>
    <message>
        <source>This must be a JSON object.</source>
        <translation>Здесь нужен объект JSON.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Не указано «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a field here. The fields are: %2.</source>
        <translation>Поля «%1» здесь нет. Доступные поля: %2.</translation>
    </message>
    <message>
        <source>The key, or a part of it, is blank.</source>
        <translation>Не заполнен ключ или его часть.</translation>
    </message>
    <message>
        <source>The key is longer than %1 characters.</source>
        <translation>Ключ слишком длинный. Максимум символов: %1.</translation>
    </message>
    <message>
        <source>The key holds a control, invisible or undecodable character (U+%1).</source>
        <translation>В ключе есть управляющий, невидимый или нераспознанный символ (U+%1).</translation>
    </message>
    <message>
        <source>The key holds “%1”, which a template leaves where a value is missing.</source>
        <translation>В ключе есть «%1»: такое оставляет шаблон на месте пропущенного значения.</translation>
    </message>
    <message>
        <source>A key is a string, a whole number or a list of those, and %1 is not.</source>
        <translation>Ключ — это строка, целое число или их список; %1 не подходит.</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write digits with a decimal point and no grouping, such as 1234.50.</source>
        <translation>«%1» — не сумма. Пишите цифрами, с десятичной точкой и без разделения разрядов, например 1234.50.</translation>
    </message>
    <message>
        <source>“%1” is not a currency code such as USD or KRW.</source>
        <translation>«%1» — не код валюты вида USD или KRW.</translation>
    </message>
    <message>
        <source>The flow %1 allows one effect per period, so it needs a date: a day such as 2027-01-02, or “today”.</source>
        <translation>Поток %1 разрешает одно действие за период, поэтому нужна дата: например 2027-01-02 или «today».</translation>
    </message>
    <message>
        <source>The flow %1 has no period, so it takes no date.</source>
        <translation>У потока %1 нет периода, поэтому дата не указывается.</translation>
    </message>
    <message>
        <source>“%1” must be one line of at most %2 characters.</source>
        <translation>«%1» должно быть одной строкой. Максимум символов: %2.</translation>
    </message>
    <message>
        <source>Already done: %1 handled it by hand.</source>
        <translation>Уже выполнено вручную (%1).</translation>
    </message>
    <message>
        <source>Already done, by %1.</source>
        <translation>Уже выполнено (%1).</translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation>Внешний номер: %1.</translation>
    </message>
    <message>
        <source>%1 has taken this item and is on it.</source>
        <translation>Этой записью уже занимается %1.</translation>
    </message>
    <message>
        <source>%1 has the key: an attempt is running.</source>
        <translation>Ключ удерживает %1: идёт попытка.</translation>
    </message>
    <message>
        <source>%1 has already handed it to the automation.</source>
        <translation>Уже передано автоматизации (%1).</translation>
    </message>
    <message>
        <source>Done by hand</source>
        <translation>Сделано вручную</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Не начато</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Выполняется</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Не удалось</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Нужна проверка</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Выполнено</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Зависло</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменено</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>Просрочено</translation>
    </message>
    <message>
        <source>I am on it</source>
        <translation>Беру на себя</translation>
    </message>
    <message>
        <source>Release the hold</source>
        <translation>Снять бронь</translation>
    </message>
    <message>
        <source>Mark as handled</source>
        <translation>Сделано вручную</translation>
    </message>
    <message>
        <source>It happened</source>
        <translation>Произошло</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Не произошло</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Accept the change</source>
        <translation>Принять изменение</translation>
    </message>
    <message>
        <source>Ignore the change</source>
        <translation>Оставить прежнее</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Добавить заметку</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Назначить</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Открыть заново</translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation>Выполнить ещё раз</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Применено</translation>
    </message>
    <message>
        <source>Changed in the meantime</source>
        <translation>Уже изменилось</translation>
    </message>
    <message>
        <source>Somebody is on it</source>
        <translation>Этим уже занимаются</translation>
    </message>
    <message>
        <source>Not allowed for this role</source>
        <translation>Недоступно для этой роли</translation>
    </message>
    <message>
        <source>The decision&apos;s id was used for another decision</source>
        <translation>Идентификатор уже использован для другого решения</translation>
    </message>
    <message>
        <source>The key has never been seen</source>
        <translation>Этот ключ не встречался</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Уже выполнено</translation>
    </message>
    <message>
        <source>Dismissed: it must not happen</source>
        <translation>Отклонено: выполнять нельзя</translation>
    </message>
    <message>
        <source>An attempt is running</source>
        <translation>Идёт попытка</translation>
    </message>
    <message>
        <source>It may have happened, and needs a verdict first</source>
        <translation>Могло произойти, сначала нужен итог проверки</translation>
    </message>
    <message>
        <source>It is known not to have happened</source>
        <translation>Известно, что это не произошло</translation>
    </message>
    <message>
        <source>It has not been started</source>
        <translation>Работа не начата</translation>
    </message>
    <message>
        <source>A changed payload awaits a decision</source>
        <translation>Изменённые данные ждут решения</translation>
    </message>
    <message>
        <source>The flow is paused</source>
        <translation>Поток приостановлен</translation>
    </message>
    <message>
        <source>Already waiting for its next attempt</source>
        <translation>Уже ждёт следующей попытки</translation>
    </message>
    <message>
        <source>Nobody holds it</source>
        <translation>Брони нет</translation>
    </message>
    <message>
        <source>No changed payload is waiting</source>
        <translation>Нет изменённых данных, ждущих решения</translation>
    </message>
    <message>
        <source>It would repeat the effect, which is decided one item at a time</source>
        <translation>Действие повторится, а это решается по каждой записи отдельно</translation>
    </message>
    <message>
        <source>%1 changed this item in the meantime.</source>
        <translation>Тем временем запись была изменена (%1).</translation>
    </message>
    <message>
        <source>Its state now: %1.</source>
        <translation>Текущее состояние: %1.</translation>
    </message>
    <message>
        <source>This key is known with another payload, and a person decides which one counts.</source>
        <translation>Этот ключ известен с другими данными. Какие из них верны, решает человек.</translation>
    </message>
    <message>
        <source>The last attempt failed, and this claim cannot start another.</source>
        <translation>Последняя попытка не удалась, и этот запрос не может начать новую.</translation>
    </message>
    <message>
        <source>This was already done, in an earlier revision.</source>
        <translation>Это уже выполнено в более ранней редакции.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Предотвращено</translation>
    </message>
    <message>
        <source>Suspected</source>
        <translation>Подозрение</translation>
    </message>
    <message>
        <source>Happened twice</source>
        <translation>Произошло дважды</translation>
    </message>
    <message>
        <source>Another run repeated the step without claiming, as a Retry button does.</source>
        <translation>Другой запуск повторил шаг, не запросив ключ, как это делает кнопка повтора (Retry).</translation>
    </message>
    <message>
        <source>It was handled by hand on top of other work.</source>
        <translation>Сделано вручную в дополнение к другой работе.</translation>
    </message>
    <message>
        <source>An earlier revision, thought not to have happened, reported that it did.</source>
        <translation>Ранняя редакция считалась невыполненной, но пришёл отчёт, что действие произошло.</translation>
    </message>
    <message>
        <source>This batch has %1 entries, and the limit is %2.</source>
        <translation>Строк в этом пакете: %1, а предел — %2.</translation>
    </message>
    <message>
        <source>This token is not known to the ledger, or has been revoked.</source>
        <translation>Этот токен неизвестен реестру или отозван.</translation>
    </message>
    <message>
        <source>The ledger&apos;s path is empty. Check --ledger and ONCEBOOK_LEDGER.</source>
        <translation>Путь к реестру пуст. Проверьте --ledger и ONCEBOOK_LEDGER.</translation>
    </message>
    <message>
        <source>A bulk decision needs a filter or a list of items.</source>
        <translation>Для массового решения нужен фильтр или список записей.</translation>
    </message>
    <message>
        <source>More than %1 items match. Narrow the filter.</source>
        <translation>Подходящих записей больше, чем %1. Уточните фильтр.</translation>
    </message>
    <message>
        <source>There is no bulk decision %1. A preview lasts a day.</source>
        <translation>Массового решения %1 нет. Предварительный просмотр хранится сутки.</translation>
    </message>
    <message>
        <source>%1 has set %2 to “%3” in the meantime. Nothing was changed.</source>
        <translation>Тем временем настройка %2 получила значение «%3» (%1). Ваши изменения не применены.</translation>
    </message>
    <message>
        <source>There is a flow named %1 already.</source>
        <translation>Поток с названием %1 уже есть.</translation>
    </message>
    <message>
        <source>%1 has items, so the settings that make its keys are fixed: a change would make old work look new. Add another flow instead.</source>
        <translation>В потоке %1 есть записи, поэтому настройки, из которых складываются ключи, менять нельзя: старая работа выглядела бы новой. Добавьте другой поток.</translation>
    </message>
    <message>
        <source>Entry %1 of the decision log is not a change of settings.</source>
        <translation>Строка %1 журнала решений — не изменение настроек.</translation>
    </message>
    <message>
        <source>The flow %1 has never seen the key “%2”.</source>
        <translation>В потоке %1 ключ «%2» не встречался.</translation>
    </message>
    <message>
        <source>There is a token named “%1” already. Revoke it first, or choose another name.</source>
        <translation>Токен с названием «%1» уже есть. Сначала отзовите его или выберите другое название.</translation>
    </message>
    <message>
        <source>No token named “%1” is in use.</source>
        <translation>Действующего токена с названием «%1» нет.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>Запрос отменён.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
    <message>
        <source>Send a token in the header “Authorization: Bearer TOKEN”. “oncebook token add” makes one.</source>
        <translation>Передайте токен в заголовке «Authorization: Bearer TOKEN». Создать его можно командой «oncebook token add».</translation>
    </message>
    <message>
        <source>There is no route %1.</source>
        <translation>Маршрута %1 нет.</translation>
    </message>
    <message>
        <source>This route takes %1.</source>
        <translation>Этот маршрут принимает %1.</translation>
    </message>
    <message>
        <source>The ledger cannot be read.</source>
        <translation>Не удаётся прочитать реестр.</translation>
    </message>
    <message>
        <source>A parameter is not percent-encoded UTF-8.</source>
        <translation>Один из параметров не является UTF-8 в процентной кодировке.</translation>
    </message>
    <message>
        <source>The parameter “%1” is given twice.</source>
        <translation>Параметр «%1» указан дважды.</translation>
    </message>
    <message>
        <source>The body is larger than the limit of %1 bytes.</source>
        <translation>Тело запроса превышает предел (в байтах: %1).</translation>
    </message>
    <message>
        <source>The request line and headers are larger than the limit of %1 bytes.</source>
        <translation>Строка запроса и заголовки превышают предел (в байтах: %1).</translation>
    </message>
    <message>
        <source>The request did not arrive in time.</source>
        <translation>Запрос не поступил вовремя.</translation>
    </message>
    <message>
        <source>This is not valid HTTP: %1.</source>
        <translation>Некорректный HTTP: %1.</translation>
    </message>
    <message>
        <source>Cannot listen at %1: %2</source>
        <translation>Не удаётся принимать соединения на %1: %2</translation>
    </message>
    <message>
        <source>The service has reached its limit of %1 connections.</source>
        <translation>Сервис достиг предела соединений: %1.</translation>
    </message>
    <message>
        <source>“%1” is not an address and port such as 127.0.0.1:7411.</source>
        <translation>«%1» — не адрес с портом вида 127.0.0.1:7411.</translation>
    </message>
    <message>
        <source>Counters that disagree with the items: %1</source>
        <translation>Счётчики, не совпадающие с записями: %1</translation>
    </message>
    <message>
        <source>Records whose item is missing: %1</source>
        <translation>Строки, чья запись отсутствует: %1</translation>
    </message>
    <message>
        <source>Items whose flow is missing: %1</source>
        <translation>Записи, чей поток отсутствует: %1</translation>
    </message>
    <message>
        <source>Items without history: %1</source>
        <translation>Записи без истории: %1</translation>
    </message>
    <message>
        <source>Items whose attempts are not all on record: %1</source>
        <translation>Записи, у которых учтены не все попытки: %1</translation>
    </message>
    <message>
        <source>Running items without a lease: %1</source>
        <translation>Выполняющиеся записи без срока ожидания: %1</translation>
    </message>
    <message>
        <source>Done items with no record of an effect: %1</source>
        <translation>Выполненные записи без сведений о действии: %1</translation>
    </message>
    <message>
        <source>Items that could be granted again although they may have happened: %1</source>
        <translation>Записи, ключ которых может быть выдан снова, хотя действие могло произойти: %1</translation>
    </message>
    <message>
        <source>Changed items whose new payload is missing: %1</source>
        <translation>Изменённые записи без новых данных: %1</translation>
    </message>
    <message>
        <source>Decisions missing from the log: %1</source>
        <translation>Решения, которых нет в журнале: %1</translation>
    </message>
    <message>
        <source>A viewer cannot see payloads or errors, and so cannot filter by them.</source>
        <translation>Наблюдатель не видит данных и ошибок, поэтому не может фильтровать по ним.</translation>
    </message>
    <message>
        <source>There is no flow named “%1”. Check the name, or add the flow first.</source>
        <translation>Потока «%1» нет. Проверьте название или сначала добавьте поток.</translation>
    </message>
    <message>
        <source>This cursor is not from a list with this order.</source>
        <translation>Этот курсор получен из списка с другим порядком.</translation>
    </message>
    <message>
        <source>A viewer cannot see errors, and so cannot sort by them.</source>
        <translation>Наблюдатель не видит ошибок, поэтому не может сортировать по ним.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Oncebook: its format is %2, and this version reads up to %3. It was left untouched.</source>
        <translation>Файл %1 создан более новой версией Oncebook: его формат — %2, а эта версия читает форматы до %3 включительно. Файл не изменён.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Не удалось открыть %1: %2</translation>
    </message>
    <message>
        <source>The ledger %1 was moved or deleted while it was open.</source>
        <translation>Реестр %1 был перемещён или удалён, пока был открыт.</translation>
    </message>
    <message>
        <source>The guard %1 has been removed from the file.</source>
        <translation>Защита %1 удалена из файла.</translation>
    </message>
    <message>
        <source>The ledger %1 cannot be used: %2</source>
        <translation>Реестр %1 нельзя использовать: %2</translation>
    </message>
    <message>
        <source>There is no ledger at %1. Check the path, or make one with “oncebook init”.</source>
        <translation>По пути %1 реестра нет. Проверьте путь или создайте реестр командой «oncebook init».</translation>
    </message>
    <message>
        <source>%1 is not an Oncebook ledger. It was left untouched.</source>
        <translation>%1 — не реестр Oncebook. Файл не изменён.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left untouched.</source>
        <translation>Файл %1 уже существует и оставлен без изменений.</translation>
    </message>
    <message>
        <source>%1 holds the last changes of a ledger that was here. Move it away first.</source>
        <translation>В файле %1 — последние изменения реестра, который был здесь. Сначала переместите его.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>Не удалось заблокировать %1: %2</translation>
    </message>
    <message>
        <source>Another process has kept the ledger locked for %1.</source>
        <translation>Реестр заблокирован другим процессом. Время ожидания: %1.</translation>
    </message>
    <message>
        <source>A time-out can be a day at most.</source>
        <translation>Тайм-аут не может быть больше суток.</translation>
    </message>
    <message>
        <source>A worker will try again by itself. Time until then: %1. You can also re-run it now.</source>
        <translation>Обработчик сам повторит попытку. До неё осталось: %1. Можно перезапустить и сейчас.</translation>
    </message>
    <message>
        <source>Refused events cleared</source>
        <translation>Счётчик отказов по событиям сброшен</translation>
    </message>
    <message>
        <source>Where work is sent</source>
        <translation>Куда отправляется работа</translation>
    </message>
    <message>
        <source>Asking the other side</source>
        <translation>Сверка с внешней системой</translation>
    </message>
    <message>
        <source>Keys and webhooks</source>
        <translation>Ключи и вебхуки</translation>
    </message>
    <message>
        <source>“%1” is not a value. Use {key}, {flow}, {date}, {external_id}, {idempotency_key}, {payload.FIELD}, ${env:NAME} or ${file:/PATH}.</source>
        <translation>«%1» — недопустимое значение. Используйте {key}, {flow}, {date}, {external_id}, {idempotency_key}, {payload.FIELD}, ${env:NAME} или ${file:/PATH}.</translation>
    </message>
    <message>
        <source>A secret&apos;s file needs its full path.</source>
        <translation>Для файла с секретом нужен полный путь.</translation>
    </message>
    <message>
        <source>“%1” cannot be put in an address, where it would lead to another one.</source>
        <translation>«%1» нельзя подставить в адрес: он стал бы вести в другое место.</translation>
    </message>
    <message>
        <source>A header&apos;s value cannot hold a line break or another control character.</source>
        <translation>В значении заголовка не может быть переноса строки или другого управляющего символа.</translation>
    </message>
    <message>
        <source>This must be a full http:// or https:// address, with its host written out.</source>
        <translation>Нужен полный адрес http:// или https:// с явно указанным хостом.</translation>
    </message>
    <message>
        <source>The ledger stores no secrets. Say where this one is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>Реестр не хранит секреты. Укажите, где хранится этот: ${env:NAME} или ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Write one header as Name: value, or several as a JSON object. Host and the connection&apos;s own cannot be set.</source>
        <translation>Один заголовок запишите как Name: value, несколько — как объект JSON. Host и служебные заголовки соединения задать нельзя.</translation>
    </message>
    <message>
        <source>A server&apos;s error is never an answer.</source>
        <translation>Ошибка сервера никогда не считается ответом.</translation>
    </message>
    <message>
        <source>Such as Authorization: Bearer ${env:SUPPLIER_TOKEN}. Write several as a JSON object.</source>
        <translation>Например, Authorization: Bearer ${env:SUPPLIER_TOKEN}. Несколько заголовков запишите как объект JSON.</translation>
    </message>
    <message>
        <source>How long to wait for the reply. After that, nothing is known.</source>
        <translation>Сколько ждать ответа. После этого исход неизвестен.</translation>
    </message>
    <message>
        <source>Where the payload is sent. It may hold {key} or {payload.FIELD}.</source>
        <translation>Куда отправляются данные. Адрес может содержать {key} или {payload.FIELD}.</translation>
    </message>
    <message>
        <source>Those that also mean that trying again cannot help. Only a person can then re-run the item.</source>
        <translation>Те из них, которые также означают, что повтор не поможет. Тогда перезапустить запись может только человек.</translation>
    </message>
    <message>
        <source>When the ledger sends again what is known not to have happened: none, standard, zapier, make, or gaps such as 10s,5m. Empty means standard for a hook, and else none.</source>
        <translation>Когда реестр повторно отправляет то, что точно не произошло: none, standard, zapier, make или интервалы, например 10s,5m. Пустое значение — standard, если задан hook, иначе none.</translation>
    </message>
    <message>
        <source>How many queued sends may be under way at once.</source>
        <translation>Сколько отправок из очереди может идти одновременно.</translation>
    </message>
    <message>
        <source>After this many sends in a row have failed, the flow pauses itself. 0 means never.</source>
        <translation>После стольких неудачных отправок подряд поток сам приостанавливается. 0 — никогда.</translation>
    </message>
    <message>
        <source>Where to ask whether an effect exists, such as https://supplier.example/orders?ref={key}.</source>
        <translation>Где узнать, произошло ли действие, например https://supplier.example/orders?ref={key}.</translation>
    </message>
    <message>
        <source>The field of the reply that holds the other side&apos;s reference.</source>
        <translation>Поле ответа, в котором указан внешний номер.</translation>
    </message>
    <message>
        <source>Codes or values that mean that it exists, such as status=paid. Empty means any successful reply with a reference.</source>
        <translation>Коды или значения, означающие, что действие произошло, например status=paid. Если пусто — любой успешный ответ с внешним номером.</translation>
    </message>
    <message>
        <source>Those that mean that it is still being worked on, such as status=queued. Empty means 202.</source>
        <translation>Те, что означают, что работа ещё идёт, например status=queued. Если пусто — 202.</translation>
    </message>
    <message>
        <source>Those that mean that it does not exist, such as orders=[]. Empty means 404.</source>
        <translation>Те, что означают, что действия нет во внешней системе, например orders=[]. Если пусто — 404.</translation>
    </message>
    <message>
        <source>How often an uncertain item is looked up.</source>
        <translation>Как часто сверяется запись, исход которой под вопросом.</translation>
    </message>
    <message>
        <source>How many times it is looked up without a person asking.</source>
        <translation>Сколько раз она сверяется без запроса человека.</translation>
    </message>
    <message>
        <source>How many look-ups the whole flow may make in a minute.</source>
        <translation>Сколько сверок в минуту разрешено всему потоку.</translation>
    </message>
    <message>
        <source>Look before every send, and send only what is absent.</source>
        <translation>Сверять перед каждой отправкой и отправлять только то, чего нет во внешней системе.</translation>
    </message>
    <message>
        <source>Let two “absent” answers after the lease count as “it did not happen”, without a person.</source>
        <translation>Считать, что два ответа «отсутствует» после истечения срока ожидания означают «не произошло», без участия человека.</translation>
    </message>
    <message>
        <source>How far apart those two answers must be.</source>
        <translation>Сколько времени должно пройти между этими двумя ответами.</translation>
    </message>
    <message>
        <source>A flow has %1.url or %1.command, not both.</source>
        <translation>У потока может быть либо %1.url, либо %1.command, но не оба сразу.</translation>
    </message>
    <message>
        <source>How the key is built from a request, such as header:X-Shop,body:order.id. Fixed once the flow has items.</source>
        <translation>Как ключ составляется из запроса, например header:X-Shop,body:order.id. Когда в потоке появятся записи, изменить это нельзя.</translation>
    </message>
    <message>
        <source>Who sends this flow&apos;s webhooks. That decides how they are verified, and where their event id is.</source>
        <translation>Кто присылает вебхуки этого потока. От этого зависит, как проверяется их подлинность и где находится идентификатор события.</translation>
    </message>
    <message>
        <source>Where the sender&apos;s secret is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>Где хранится секрет отправителя: ${env:NAME} или ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Set lookup.url or lookup.command first.</source>
        <translation>Сначала задайте lookup.url или lookup.command.</translation>
    </message>
    <message>
        <source>To trust “absent”, say in lookup.absent_when what proves it. A wrong address gives 404 too.</source>
        <translation>Чтобы доверять ответу «отсутствует», укажите в lookup.absent_when, что его доказывает. Неверный адрес тоже даёт 404.</translation>
    </message>
    <message>
        <source>This look-up would get the same answer for every item. Put {key} or another of the item&apos;s values in it.</source>
        <translation>Такая сверка даст один и тот же ответ для всех записей. Добавьте в неё {key} или другое значение записи.</translation>
    </message>
    <message>
        <source>Set hook and hook.secret together.</source>
        <translation>Задайте hook и hook.secret вместе.</translation>
    </message>
    <message>
        <source>Received, to be delivered</source>
        <translation>Получено, ждёт доставки</translation>
    </message>
    <message>
        <source>Looked up: %1</source>
        <translation>Сверка: %1</translation>
    </message>
    <message>
        <source>Marked as seen, with no effect</source>
        <translation>Отмечено как известное, без действия</translation>
    </message>
    <message>
        <source>A look-up showed that the other side had it already, so nothing was sent.</source>
        <translation>Сверка показала, что во внешней системе это уже есть, поэтому ничего не отправлено.</translation>
    </message>
    <message>
        <source>The look-up gave no answer, so nothing was sent.</source>
        <translation>Сверка не дала ответа, поэтому ничего не отправлено.</translation>
    </message>
    <message>
        <source>The hook&apos;s secret could be guessed: it needs %1 characters or more.</source>
        <translation>Секрет вебхука можно угадать. Символов должно быть не меньше %1.</translation>
    </message>
    <message>
        <source>The secret is missing or wrong.</source>
        <translation>Секрет не указан или неверен.</translation>
    </message>
    <message>
        <source>The signature is missing, or does not match the body and the secret.</source>
        <translation>Подпись отсутствует или не соответствует телу запроса и секрету.</translation>
    </message>
    <message>
        <source>The signature&apos;s time is more than %1 from the ledger&apos;s clock.</source>
        <translation>Время подписи расходится с часами реестра больше допустимого (%1).</translation>
    </message>
    <message>
        <source>The Idempotency-Key starts with a quote, but is not one quoted string.</source>
        <translation>Idempotency-Key начинается с кавычки, но не является одной строкой в кавычках.</translation>
    </message>
    <message>
        <source>Write each part of the key as header:NAME, body:FIELD or query:NAME, with commas between them.</source>
        <translation>Запишите части ключа через запятую, каждую как header:NAME, body:FIELD или query:NAME.</translation>
    </message>
    <message>
        <source>The key needs one string or number in the field “%1”.</source>
        <translation>Для ключа нужна одна строка или одно число в поле «%1».</translation>
    </message>
    <message>
        <source>The key needs %1, which is missing or blank.</source>
        <translation>Для ключа нужно значение %1, но оно отсутствует или пусто.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>%1 has already asked for it to be sent.</source>
        <translation>Отправка уже запрошена: %1.</translation>
    </message>
    <message>
        <source>The other side has it</source>
        <translation>Есть во внешней системе</translation>
    </message>
    <message>
        <source>The other side is still working on it</source>
        <translation>Внешняя система ещё обрабатывает</translation>
    </message>
    <message>
        <source>The other side does not have it</source>
        <translation>Отсутствует во внешней системе</translation>
    </message>
    <message>
        <source>The other side gave no usable answer</source>
        <translation>Внешняя система не дала пригодного ответа</translation>
    </message>
    <message>
        <source>No usable key</source>
        <translation>Нет пригодного ключа</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Подлинность не подтверждена</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Непригодно</translation>
    </message>
    <message>
        <source>Only an admin who opens the ledger directly can set a command, a secret, or an address that receives one.</source>
        <translation>Задать команду, секрет или адрес, на который передаётся секрет, может только администратор, открывший реестр напрямую.</translation>
    </message>
    <message>
        <source>“by” names the field to compare, and goes with keep=higher or keep=later.</source>
        <translation>«by» задаёт поле для сравнения и используется с keep=higher или keep=later.</translation>
    </message>
    <message>
        <source>Give “fields” or “except”, not both.</source>
        <translation>Укажите либо «fields», либо «except», но не оба сразу.</translation>
    </message>
    <message>
        <source>The flow %1 has no look-up. Set lookup.url or lookup.command.</source>
        <translation>У потока %1 не настроена сверка. Задайте lookup.url или lookup.command.</translation>
    </message>
    <message>
        <source>This hook&apos;s secret cannot be read.</source>
        <translation>Не удаётся прочитать секрет этого вебхука.</translation>
    </message>
    <message>
        <source>The flow %1 has no direct target to send to. Set target.url and target.mode=direct.</source>
        <translation>У потока %1 нет прямого получателя. Задайте target.url и target.mode=direct.</translation>
    </message>
    <message>
        <source>No flow of this name takes webhooks without a token.</source>
        <translation>Нет потока с таким именем, который принимает вебхуки без токена.</translation>
    </message>
    <message>
        <source>The secret in the variable %1 is not set for this process.</source>
        <translation>Секрет в переменной %1 не задан для этого процесса.</translation>
    </message>
    <message>
        <source>The secret in the file %1 is empty, or cannot be read.</source>
        <translation>Секрет в файле %1 пуст, или его не удаётся прочитать.</translation>
    </message>
    <message>
        <source>The workflow at %1 cannot be reached.</source>
        <translation>Сценарий по адресу %1 недоступен.</translation>
    </message>
    <message>
        <source>Without a workflow to call, the drill listens on this machine only.</source>
        <translation>Если сценарий для вызова не указан, испытание принимает соединения только с этого компьютера.</translation>
    </message>
    <message>
        <source>The body must hold the event&apos;s ref.</source>
        <translation>Тело запроса должно содержать ref события.</translation>
    </message>
    <message>
        <source>Nothing happened.</source>
        <translation>Ничего не произошло.</translation>
    </message>
    <message>
        <source>Nothing arrived</source>
        <translation>Ничего не поступило</translation>
    </message>
    <message>
        <source>The same event, twice</source>
        <translation>Одно событие дважды</translation>
    </message>
    <message>
        <source>The same event, eight times at once</source>
        <translation>Одно событие восемь раз одновременно</translation>
    </message>
    <message>
        <source>The same row twice in one input</source>
        <translation>Одна строка дважды в одном наборе данных</translation>
    </message>
    <message>
        <source>Finished work is re-run by hand</source>
        <translation>Завершённую работу перезапускают вручную</translation>
    </message>
    <message>
        <source>The reply is lost, and it is retried twice</source>
        <translation>Ответ потерян, затем два повтора</translation>
    </message>
    <message>
        <source>One of three rows fails, and the batch runs again</source>
        <translation>Одна из трёх строк даёт сбой, и пакет запускается снова</translation>
    </message>
    <message>
        <source>The same key comes with another amount</source>
        <translation>Тот же ключ приходит с другой суммой</translation>
    </message>
    <message>
        <source>An event has no key</source>
        <translation>У события нет ключа</translation>
    </message>
    <message>
        <source>The ledger&apos;s history is lost</source>
        <translation>История реестра потеряна</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Не пройдено</translation>
    </message>
    <message>
        <source>Acceptance drill</source>
        <translation>Приёмочное испытание</translation>
    </message>
    <message>
        <source>Tried: %1</source>
        <translation>Объект испытания: %1</translation>
    </message>
    <message>
        <source>The numbers are effects for each order, as a stand-in target counted them. No live flow was involved.</source>
        <translation>Числа показывают, сколько действий по каждому заказу насчитал имитатор получателя. Рабочие потоки не использовались.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Случай</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>External trace</source>
        <translation>Внешний след</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Ответственный</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>It may have happened, so it is not sent again until a person or a look-up has settled it.</source>
        <translation>Действие могло произойти, поэтому повторной отправки не будет, пока исход не установит человек или сверка.</translation>
    </message>
    <message>
        <source>This item has no single value for {%1}.</source>
        <translation>У этой записи нет одиночного значения для {%1}.</translation>
    </message>
    <message>
        <source>The look-up did not find it. If its run has ended, say that it did not happen, and re-run it.</source>
        <translation>Запрос её не нашёл. Если запуск завершился, укажите, что действие не произошло, и перезапустите запись.</translation>
    </message>
    <message>
        <source>%1 in %2: left for the automation&apos;s next claim</source>
        <translation>%2 — %1: до следующего запроса автоматизации</translation>
    </message>
    <message>
        <source>%1 in %2: sent once each to %3</source>
        <translation>%2 — %1: отправка по одному разу на %3</translation>
    </message>
    <message>
        <source>%1 in %2: handed to the automation at %3</source>
        <translation>%2 — %1: передача автоматизации на %3</translation>
    </message>
    <message>
        <source>There is no key. Send it in the header Idempotency-Key or Oncebook-Key, or give the flow a key rule.</source>
        <translation>Нет ключа. Передайте его в заголовке Idempotency-Key или Oncebook-Key или задайте потоку правило ключа.</translation>
    </message>
    <message>
        <source>It has no payload, so the target would get an empty request</source>
        <translation>Нет данных: получателю ушёл бы пустой запрос</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>Date of the period</source>
        <translation>Дата периода</translation>
    </message>
    <message>
        <source>Result data</source>
        <translation>Данные результата</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>File imported</source>
        <translation>Файл импортирован</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импортировано</translation>
    </message>
    <message>
        <source>The keys seem to hold a time. If a retry gets a new time, it gets a new key and is not stopped.</source>
        <translation>Похоже, в ключах есть время. Если при повторе оно другое, ключ тоже будет другим, и повтор пройдёт.</translation>
    </message>
    <message>
        <source>The keys seem to hold a random value. That is safe only if a retry keeps the same one.</source>
        <translation>Похоже, в ключах есть случайное значение. Это безопасно, только если при повторе оно сохраняется.</translation>
    </message>
    <message>
        <source>The keys seem to hold mail addresses. Keys are kept for ever and everyone on the team sees them.</source>
        <translation>Похоже, в ключах есть адреса почты. Ключи хранятся бессрочно и видны всей команде.</translation>
    </message>
    <message>
        <source>The keys seem to hold phone numbers. Keys are kept for ever and everyone on the team sees them.</source>
        <translation>Похоже, в ключах есть номера телефонов. Ключи хранятся бессрочно и видны всей команде.</translation>
    </message>
    <message>
        <source>File %1, row %2</source>
        <translation>Файл %1, строка %2</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Файл %1</translation>
    </message>
    <message>
        <source>The other side&apos;s export has it twice.</source>
        <translation>В выгрузке внешней системы это есть дважды.</translation>
    </message>
    <message>
        <source>“%1” could be day first or month first, and no other row shows which. Choose the date order (--date-order).</source>
        <translation>В «%1» первым может быть и день, и месяц, а другие строки этого не проясняют. Выберите порядок (--date-order).</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>«%1» — не дата.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a fraction, and no other row shows which. Choose the decimal mark (--decimal).</source>
        <translation>В «%1» могут быть и тысячи, и дробь, а другие строки этого не проясняют. Выберите десятичный знак (--decimal).</translation>
    </message>
    <message>
        <source>“%1” is not an amount, or is not written like the others.</source>
        <translation>«%1» — не сумма или записано не так, как остальные.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this id to “%1”, and its digits are lost. Export it again with this column as text.</source>
        <translation>Таблица округлила этот идентификатор до «%1», и цифры потеряны. Выгрузите заново, сделав столбец текстовым.</translation>
    </message>
    <message>
        <source>Row %1 has a quote that is never closed, or is longer than %2 bytes.</source>
        <translation>В строке %1 не закрыта кавычка, или она длиннее %2 байт.</translation>
    </message>
    <message>
        <source>%1 belongs to a ledger, and was left untouched.</source>
        <translation>%1 относится к реестру и оставлен без изменений.</translation>
    </message>
    <message>
        <source>Say which column is the state, or what all rows are (--as).</source>
        <translation>Укажите столбец состояния или состояние всех строк (--as).</translation>
    </message>
    <message>
        <source>Say which flow the rows belong to (--flow).</source>
        <translation>Укажите, к какому потоку относятся строки (--flow).</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Rows %1 and %2 differ, but both have the key “%3”.</source>
        <translation>Строки %1 и %2 различаются, но у обеих ключ «%3».</translation>
    </message>
    <message>
        <source>Rows %1 and %2 look like one event, but have different keys.</source>
        <translation>Строки %1 и %2 похожи на одно событие, но ключи у них разные.</translation>
    </message>
    <message>
        <source>Rows with a blank or unusable key, which would be refused: %1.</source>
        <translation>Строк с пустым или негодным ключом, которые получат отказ: %1.</translation>
    </message>
    <message>
        <source>Rows that share a key with a different event, and would be held back: %1.</source>
        <translation>Строк с тем же ключом, что у другого события, которые будут задержаны: %1.</translation>
    </message>
    <message>
        <source>Rows that repeat an event under another key, and would happen twice: %1.</source>
        <translation>Строк, которые повторяют событие под другим ключом и выполнятся дважды: %1.</translation>
    </message>
    <message>
        <source>In this sample, these would make a better key: %1.</source>
        <translation>В этой выборке ключом лучше сделать: %1.</translation>
    </message>
    <message>
        <source>Nothing was applied, since some rows cannot be read (%1). Mend or skip them (--skip-bad-rows). %2</source>
        <translation>Ничего не применено: есть нечитаемые строки (%1). Исправьте или пропустите их (--skip-bad-rows). %2</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>В %1 нет строк.</translation>
    </message>
    <message>
        <source>Row %1 must have exactly one column named “%2”. Its columns are: %3.</source>
        <translation>В строке %1 должен быть ровно один столбец «%2». Её столбцы: %3.</translation>
    </message>
    <message>
        <source>Say which column is the key (--key). The columns are: %1.</source>
        <translation>Укажите столбец с ключом (--key). Столбцы: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удаётся прочитать %1: %2</translation>
    </message>
    <message>
        <source>Row %1, column “%2”</source>
        <translation>Строка %1, столбец «%2»</translation>
    </message>
    <message>
        <source>It has more cells than the header. A value with a separator in it needs quotes.</source>
        <translation>Ячеек больше, чем в заголовке. Значение с разделителем нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>Say what the state “%1” means (--state).</source>
        <translation>Укажите, что означает состояние «%1» (--state).</translation>
    </message>
    <message>
        <source>Say which column is the reference (--column external_id=NAME).</source>
        <translation>Укажите столбец с внешним номером (--column external_id=NAME).</translation>
    </message>
    <message>
        <source>No row matches any item, so nothing is called absent. Check the flow and the key&apos;s column.</source>
        <translation>Ни одна строка не совпала с записями, поэтому ничто не считается отсутствующим. Проверьте поток и столбец ключа.</translation>
    </message>
    <message>
        <source>A row that cannot be read could be any item&apos;s, so nothing is called absent.</source>
        <translation>Нечитаемая строка может относиться к любой записи, поэтому ничто не считается отсутствующим.</translation>
    </message>
    <message>
        <source>Nothing is called absent until you say which period the export covers (--from).</source>
        <translation>Ничто не считается отсутствующим, пока не указан период выгрузки (--from).</translation>
    </message>
    <message>
        <source>The export says nothing about these, so there is nothing to apply.</source>
        <translation>Выгрузка о них ничего не говорит, поэтому применять нечего.</translation>
    </message>
    <message>
        <source>Unsettled here, found there</source>
        <translation>Здесь не закрыто, там найдено</translation>
    </message>
    <message>
        <source>Uncertain here, absent there</source>
        <translation>Здесь под вопросом, там нет</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Нельзя определить</translation>
    </message>
    <message>
        <source>Twice there</source>
        <translation>Там дважды</translation>
    </message>
    <message>
        <source>Only there</source>
        <translation>Только там</translation>
    </message>
    <message>
        <source>The amount differs</source>
        <translation>Сумма отличается</translation>
    </message>
    <message>
        <source>Done here, absent there</source>
        <translation>Здесь выполнено, там нет</translation>
    </message>
    <message>
        <source>Records that they happened.</source>
        <translation>Фиксирует, что они произошли.</translation>
    </message>
    <message>
        <source>Records that they did not happen, so that they can be re-run. Their runs must have ended before the export was made.</source>
        <translation>Фиксирует, что они не произошли, и их можно перезапустить. Их запуски должны были завершиться до выгрузки.</translation>
    </message>
    <message>
        <source>Records that they happened, and opens an incident for each.</source>
        <translation>Фиксирует, что они произошли, и открывает по каждой инцидент.</translation>
    </message>
    <message>
        <source>Records them as handled, so that no automation does them again.</source>
        <translation>Отмечает их как сделанные вручную, чтобы автоматизация их не повторила.</translation>
    </message>
    <message>
        <source>Adds a note with both amounts, and settles nothing.</source>
        <translation>Добавляет заметку с обеими суммами и ничего не закрывает.</translation>
    </message>
    <message>
        <source>Reopens them for review.</source>
        <translation>Открывает их заново для проверки.</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device. Save it as a file first.</source>
        <translation>%1 — канал или устройство. Сначала сохраните данные в файл.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 bytes.</source>
        <translation>%1 больше предела в %2 байт.</translation>
    </message>
    <message>
        <source>%1 is an old .xls workbook, or has a password. Save it as .xlsx without one.</source>
        <translation>%1 — книга в старом формате .xls или с паролем. Сохраните её как .xlsx без пароля.</translation>
    </message>
    <message>
        <source>“%1” is not an encoding. Excel saves Korean as windows-949, and Russian as windows-1251.</source>
        <translation>«%1» — не кодировка. Excel сохраняет корейский текст в windows-949, а русский — в windows-1251.</translation>
    </message>
    <message>
        <source>%1 is not %2 text. Choose its encoding (--encoding): Excel saves Korean as windows-949, and Russian as windows-1251.</source>
        <translation>%1 — не текст в %2. Выберите кодировку (--encoding): Excel сохраняет корейский текст в windows-949, а русский — в windows-1251.</translation>
    </message>
    <message>
        <source>Choose a sheet or table (--sheet). This file has: %1.</source>
        <translation>Выберите лист или таблицу (--sheet). В файле есть: %1.</translation>
    </message>
    <message>
        <source>This is one JSON list. Save it as JSON Lines: one object on each line.</source>
        <translation>Это единый список JSON. Сохраните его как JSON Lines: по одному объекту в строке.</translation>
    </message>
    <message>
        <source>The workbook cannot be written: %1 JSON Lines has no such limits.</source>
        <translation>Не удаётся записать книгу: %1 У JSON Lines таких ограничений нет.</translation>
    </message>
    <message>
        <source>A workbook holds %1 rows. Narrow the filter, or choose CSV or JSON Lines.</source>
        <translation>Предел строк в книге: %1. Сузьте фильтр или выберите CSV либо JSON Lines.</translation>
    </message>
    <message>
        <source>%1 is not an .xlsx workbook, or is damaged.</source>
        <translation>%1 — не книга .xlsx или повреждена.</translation>
    </message>
    <message>
        <source>Unzipped, a part of %1 is larger than the limit of %2 bytes.</source>
        <translation>В распакованном виде часть файла %1 больше предела в %2 байт.</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>Ещё не отправлено</translation>
    </message>
    <message>
        <source>Undelivered, trying again</source>
        <translation>Не доставлено, повторяем</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Доставлено</translation>
    </message>
    <message>
        <source>Undelivered, given up</source>
        <translation>Не доставлено, без повтора</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Отозвано</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>Заглушено</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Завершилось</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Принято</translation>
    </message>
    <message>
        <source>Paused: %1. New work is kept until you resume them.</source>
        <translation>Приостановлено: %1. Новая работа сохраняется до возобновления.</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Последние 30 дней</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>За 7 дней</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Этот месяц</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Прошлый месяц</translation>
    </message>
    <message>
        <source>Channel added</source>
        <translation>Канал добавлен</translation>
    </message>
    <message>
        <source>Channel removed</source>
        <translation>Канал удалён</translation>
    </message>
    <message>
        <source>Alert acknowledged</source>
        <translation>Оповещение принято к сведению</translation>
    </message>
    <message>
        <source>Alert silenced</source>
        <translation>Оповещение заглушено</translation>
    </message>
    <message>
        <source>Duplicate reported</source>
        <translation>Заявлен повтор</translation>
    </message>
    <message>
        <source>Incident reviewed</source>
        <translation>Инцидент разобран</translation>
    </message>
    <message>
        <source>Incident closed</source>
        <translation>Инцидент закрыт</translation>
    </message>
    <message>
        <source>Incident recurred</source>
        <translation>Инцидент повторился</translation>
    </message>
    <message>
        <source>Work is missing</source>
        <translation>Работа не поступила</translation>
    </message>
    <message>
        <source>Loops and missing work</source>
        <translation>Циклы и непоступившая работа</translation>
    </message>
    <message>
        <source>Say in the console whether it happened. Do not re-run it on its platform.</source>
        <translation>Укажите в консоли, произошло ли действие. Не перезапускайте его на самой платформе.</translation>
    </message>
    <message>
        <source>Whether the run is still going, and whether the other side has it.</source>
        <translation>Идёт ли ещё запуск и есть ли это во внешней системе.</translation>
    </message>
    <message>
        <source>Whether the other side has it.</source>
        <translation>Есть ли это во внешней системе.</translation>
    </message>
    <message>
        <source>The error, which the console shows.</source>
        <translation>Ошибку, которая показана в консоли.</translation>
    </message>
    <message>
        <source>Mend the cause and re-run it, or dismiss it.</source>
        <translation>Устраните причину и перезапустите запись либо отклоните её.</translation>
    </message>
    <message>
        <source>Both references on the other side.</source>
        <translation>Оба номера во внешней системе.</translation>
    </message>
    <message>
        <source>Have the other side cancel or refund the second one.</source>
        <translation>Запросите во внешней системе отмену второго действия или возврат денег.</translation>
    </message>
    <message>
        <source>Whether an automation&apos;s own writes trigger it.</source>
        <translation>Не срабатывает ли автоматизация от собственных изменений.</translation>
    </message>
    <message>
        <source>Open the incident, and pause every flow involved.</source>
        <translation>Откройте инцидент и приостановите все затронутые потоки.</translation>
    </message>
    <message>
        <source>Whether the automation is on, and its trigger still fires.</source>
        <translation>Включена ли автоматизация и срабатывает ли её триггер.</translation>
    </message>
    <message>
        <source>Start it. The ledger skips whatever is done already.</source>
        <translation>Запустите её. Реестр пропустит всё, что уже выполнено.</translation>
    </message>
    <message>
        <source>Whether the target is up, and still accepts its credentials.</source>
        <translation>Работает ли получатель и принимает ли он прежние учётные данные.</translation>
    </message>
    <message>
        <source>Go through the Recovery page, which ends by resuming the flow.</source>
        <translation>Пройдите шаги на странице «Восстановление»: последний возобновляет поток.</translation>
    </message>
    <message>
        <source>Duplicates blocked %1</source>
        <translation>Предотвращено повторов %1</translation>
    </message>
    <message>
        <source>Events refused %1</source>
        <translation>Отказов по событиям %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stuck item(s)</source>
        <translation>
            <numerusform>%1: зависла %n запись</numerusform>
            <numerusform>%1: зависли %n записи</numerusform>
            <numerusform>%1: зависло %n записей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n item(s) to review</source>
        <translation>
            <numerusform>%1: %n запись ждёт проверки</numerusform>
            <numerusform>%1: %n записи ждут проверки</numerusform>
            <numerusform>%1: %n записей ждут проверки</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: gave up on %n item(s)</source>
        <translation>
            <numerusform>%1: прекращены попытки по %n записи</numerusform>
            <numerusform>%1: прекращены попытки по %n записям</numerusform>
            <numerusform>%1: прекращены попытки по %n записям</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n item(s) happened twice</source>
        <translation>
            <numerusform>%1: %n запись выполнена дважды</numerusform>
            <numerusform>%1: %n записи выполнены дважды</numerusform>
            <numerusform>%1: %n записей выполнено дважды</numerusform>
        </translation>
    </message>
    <message>
        <source>A loop in %1</source>
        <translation>Цикл в %1</translation>
    </message>
    <message>
        <source>%1: expected work has not come</source>
        <translation>%1: ожидаемая работа не поступила</translation>
    </message>
    <message>
        <source>%1 has paused itself, since its sends keep failing</source>
        <translation>Поток %1 приостановился: отправки раз за разом не удаются</translation>
    </message>
    <message>
        <source>For the digest</source>
        <translation>Для сводки</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Критично</translation>
    </message>
    <message>
        <source>Where: %1</source>
        <translation>Где: %1</translation>
    </message>
    <message>
        <source>When: %1</source>
        <translation>Когда: %1</translation>
    </message>
    <message>
        <source>Flow: %1</source>
        <translation>Поток: %1</translation>
    </message>
    <message>
        <source>Newest key: %1</source>
        <translation>Последний ключ: %1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Ключ: %1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Проверьте: %1</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Следующий шаг: %1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Ответственный: %1</translation>
    </message>
    <message>
        <source>nobody yet</source>
        <translation>пока нет</translation>
    </message>
    <message>
        <source>Over: %1</source>
        <translation>Завершилось: %1</translation>
    </message>
    <message>
        <source>It lasted from %1 to %2.</source>
        <translation>Длилось с %1 до %2.</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Тест: %1</translation>
    </message>
    <message>
        <source>If you can read all of this, as it stands, and nobody was pinged, the channel works.</source>
        <translation>Если весь этот текст виден без искажений и никто не получил упоминания, канал работает.</translation>
    </message>
    <message>
        <source>This is the last line.</source>
        <translation>Это последняя строка.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n раз</numerusform>
            <numerusform>%n раза</numerusform>
            <numerusform>%n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>open since %1</source>
        <translation>открыто с %1</translation>
    </message>
    <message>
        <source>acknowledged by %1</source>
        <translation>принято к сведению: %1</translation>
    </message>
    <message>
        <source>over</source>
        <translation>завершилось</translation>
    </message>
    <message>
        <source>More alerts, for the next digest: %1</source>
        <translation>Ещё оповещений для следующей сводки: %1</translation>
    </message>
    <message>
        <source>By flow:</source>
        <translation>По потокам:</translation>
    </message>
    <message>
        <source>Digest since %1</source>
        <translation>Сводка с %1</translation>
    </message>
    <message>
        <source>Write a time of day such as 09:00, or “none”.</source>
        <translation>Укажите время суток, например 09:00, или «none».</translation>
    </message>
    <message>
        <source>The mail server: smtps://HOST:465, or smtp://HOST:587 for STARTTLS.</source>
        <translation>Почтовый сервер: smtps://HOST:465 или smtp://HOST:587 для STARTTLS.</translation>
    </message>
    <message>
        <source>Empty means Telegram&apos;s own server.</source>
        <translation>Если пусто, используется сервер самого Telegram.</translation>
    </message>
    <message>
        <source>Its base address, such as http://127.0.0.1:9093.</source>
        <translation>Базовый адрес, например http://127.0.0.1:9093.</translation>
    </message>
    <message>
        <source>The webhook&apos;s address, or where it is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>Адрес вебхука или место, где он хранится: ${env:NAME} или ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Or where it is kept: ${env:NAME} or ${file:/PATH}.</source>
        <translation>Либо место хранения: ${env:NAME} или ${file:/PATH}.</translation>
    </message>
    <message>
        <source>Signs each message. Empty makes one, which is shown once.</source>
        <translation>Подписывает каждое сообщение. Если пусто, секрет будет создан и показан один раз.</translation>
    </message>
    <message>
        <source>The bot&apos;s token.</source>
        <translation>Токен бота.</translation>
    </message>
    <message>
        <source>The password, if it needs one.</source>
        <translation>Пароль, если он нужен.</translation>
    </message>
    <message>
        <source>How messages reach people.</source>
        <translation>Как сообщения доходят до людей.</translation>
    </message>
    <message>
        <source>The name to sign in with, if it needs one.</source>
        <translation>Имя для входа, если оно нужно.</translation>
    </message>
    <message>
        <source>The sender&apos;s mail address.</source>
        <translation>Почтовый адрес отправителя.</translation>
    </message>
    <message>
        <source>Mail addresses, with commas between them.</source>
        <translation>Почтовые адреса через запятую.</translation>
    </message>
    <message>
        <source>The chat&apos;s id, or @name.</source>
        <translation>Идентификатор чата или @name.</translation>
    </message>
    <message>
        <source>It can be off only for a server on this machine.</source>
        <translation>Отключить можно только для сервера на этом компьютере.</translation>
    </message>
    <message>
        <source>A private certificate authority to trust, as a PEM file.</source>
        <translation>Доверенный частный центр сертификации, в виде файла PEM.</translation>
    </message>
    <message>
        <source>Only these flows&apos; alerts. Empty means all.</source>
        <translation>Оповещения только этих потоков. Если пусто — всех.</translation>
    </message>
    <message>
        <source>The lowest that it takes. “info” comes in the digest only.</source>
        <translation>Наименьшая принимаемая важность. «info» приходит только в сводке.</translation>
    </message>
    <message>
        <source>When the daily digest comes, or “none”.</source>
        <translation>Время ежедневной сводки или «none».</translation>
    </message>
    <message>
        <source>Of the times in its messages, and of the digest.</source>
        <translation>Для времени в сообщениях и времени сводки.</translation>
    </message>
    <message>
        <source>Of its messages.</source>
        <translation>Для сообщений канала.</translation>
    </message>
    <message>
        <source>How often a message is tried before it is given up.</source>
        <translation>Сколько раз пытаться отправить сообщение, прежде чем прекратить.</translation>
    </message>
    <message>
        <source>How long to wait for an answer.</source>
        <translation>Сколько ждать ответа.</translation>
    </message>
    <message>
        <source>A Telegram channel has one chat. Add another channel for the next.</source>
        <translation>У канала Telegram только один чат. Для другого чата добавьте ещё один канал.</translation>
    </message>
    <message>
        <source>“%1” is not a mail address such as ops@example.org.</source>
        <translation>«%1» — не почтовый адрес вида ops@example.org.</translation>
    </message>
    <message>
        <source>A channel&apos;s time-out can be five minutes at most.</source>
        <translation>Тайм-аут канала — не больше пяти минут.</translation>
    </message>
    <message>
        <source>The channel needs a whole address that starts with %1s:// or %1://.</source>
        <translation>Каналу нужен полный адрес, который начинается с %1s:// или %1://.</translation>
    </message>
    <message>
        <source>Give a name and password as user and secret, and not in the address.</source>
        <translation>Укажите имя и пароль в user и secret, а не в адресе.</translation>
    </message>
    <message>
        <source>A limit on grants was reached</source>
        <translation>Достигнут лимит выдачи ключей</translation>
    </message>
    <message>
        <source>It carried the flow&apos;s own marker</source>
        <translation>В событии была метка самого потока</translation>
    </message>
    <message>
        <source>Write it like “every 2h”, “by 06:00 Asia/Seoul” or “from 22:00 by 06:00 mon-fri UTC”.</source>
        <translation>Напишите по образцу: «every 2h», «by 06:00 Asia/Seoul» или «from 22:00 by 06:00 mon-fri UTC».</translation>
    </message>
    <message>
        <source>How many new keys one record may be granted in a period, or “none”. Past that, work is kept, and a person is told.</source>
        <translation>Сколько новых ключей можно выдать одному объекту за период, или «none». Сверх этого работа сохраняется, а человек получает оповещение.</translation>
    </message>
    <message>
        <source>The payload field that says which record an event is about. Empty means a key&apos;s id, if the key also holds a fresh time.</source>
        <translation>Поле данных, которое указывает, к какому объекту относится событие. Если пусто, берётся идентификатор из ключа, когда в ключе есть и недавнее время.</translation>
    </message>
    <message>
        <source>The same limit for the whole flow, such as 500/1d.</source>
        <translation>Такой же лимит для всего потока, например 500/1d.</translation>
    </message>
    <message>
        <source>A word that each grant hands to the automation, to write into the record.</source>
        <translation>Слово, которое автоматизация получает с каждым выданным ключом, чтобы записать его в объект.</translation>
    </message>
    <message>
        <source>An event with the marker in this field is refused. Choose one that a person&apos;s edit overwrites, such as updated_by.</source>
        <translation>Событие с меткой в этом поле получает отказ. Выберите поле, которое перезаписывается при правке человеком, например updated_by.</translation>
    </message>
    <message>
        <source>When new work should have come, such as “by 06:00 mon-fri Asia/Seoul” or “every 2h”. Silence past that is flagged.</source>
        <translation>Когда должна поступить новая работа, например «by 06:00 mon-fri Asia/Seoul» или «every 2h». Если к сроку её нет, это будет отмечено.</translation>
    </message>
    <message>
        <source>Who answers for this flow. Its incidents and alerts name them.</source>
        <translation>Кто отвечает за этот поток. Имя указывается в его инцидентах и оповещениях.</translation>
    </message>
    <message>
        <source>Alerts show only the last characters of a key.</source>
        <translation>В оповещениях видны только последние символы ключа.</translation>
    </message>
    <message>
        <source>Set marker and marker.field together.</source>
        <translation>Задайте marker и marker.field вместе.</translation>
    </message>
    <message>
        <source>Say in which time zone work is expected, as in “by 06:00 Asia/Seoul”.</source>
        <translation>Укажите, в каком часовом поясе ожидается работа, например «by 06:00 Asia/Seoul».</translation>
    </message>
    <message>
        <source>The key keeps coming back here and in %1, by turns. Refusals: %2.</source>
        <translation>Ключ возвращается по очереди то сюда, то в %1. Отказов: %2.</translation>
    </message>
    <message>
        <source>The record “%1” keeps coming under new keys, and reached its limit of %2.</source>
        <translation>Объект «%1» приходит под всё новыми ключами и достиг лимита %2.</translation>
    </message>
    <message>
        <source>The flow reached its limit of %1.</source>
        <translation>Поток достиг лимита %1.</translation>
    </message>
    <message>
        <source>The event carried this flow&apos;s marker, so the automation&apos;s own write set it off.</source>
        <translation>В событии была метка этого потока, значит, его вызвало изменение, внесённое самой автоматизацией.</translation>
    </message>
    <message>
        <source>It keeps coming back, with no steady rhythm. Refusals: %1; the usual gap: %2.</source>
        <translation>Ключ возвращается снова и снова, без чёткого ритма. Отказов: %1; обычный интервал: %2.</translation>
    </message>
    <message>
        <source>%1 tried to re-run finished work.</source>
        <translation>Пользователь %1 пытался перезапустить завершённую работу.</translation>
    </message>
    <message>
        <source>%1 re-ran it, and the earlier attempt left a record too.</source>
        <translation>Пользователь %1 перезапустил запись, но и прежняя попытка создала объект.</translation>
    </message>
    <message>
        <source>It was asked for again by “%1”, which names a run started by hand.</source>
        <translation>Повторный запрос пришёл от «%1», а это имя указывает на ручной запуск.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Наложение</translation>
    </message>
    <message>
        <source>Redelivery</source>
        <translation>Повтор доставки</translation>
    </message>
    <message>
        <source>Later retry</source>
        <translation>Поздний повтор</translation>
    </message>
    <message>
        <source>Changed payload</source>
        <translation>Другие данные</translation>
    </message>
    <message>
        <source>Manual re-run</source>
        <translation>Ручной повтор</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Цикл</translation>
    </message>
    <message>
        <source>Spinning timer</source>
        <translation>Холостой таймер</translation>
    </message>
    <message>
        <source>Unstable key</source>
        <translation>Нестойкий ключ</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>Причина неясна</translation>
    </message>
    <message>
        <source>“%1” and “%2” asked for it at nearly the same time (gap: %3).</source>
        <translation>«%1» и «%2» запросили ключ почти одновременно (интервал: %3).</translation>
    </message>
    <message>
        <source>The same source asked again within moments (gap: %1).</source>
        <translation>Тот же источник почти сразу повторил запрос (интервал: %1).</translation>
    </message>
    <message>
        <source>One run, %1, held the key more than once.</source>
        <translation>В одном запуске, %1, ключ встретился больше одного раза.</translation>
    </message>
    <message>
        <source>The same source asked again some time later (gap: %1).</source>
        <translation>Тот же источник повторил запрос спустя некоторое время (интервал: %1).</translation>
    </message>
    <message>
        <source>The gaps match the schedule of %1&apos;s automatic retries (the first: %2).</source>
        <translation>Интервалы совпадают с расписанием автоматических повторов %1 (первый: %2).</translation>
    </message>
    <message>
        <source>An attempt was taken for failed and tried again, but both left a record.</source>
        <translation>Попытку сочли неудачной и повторили, но обе создали по объекту.</translation>
    </message>
    <message>
        <source>The key came again with another payload: an update was read as something new.</source>
        <translation>Ключ пришёл снова с другими данными: обновление было принято за что-то новое.</translation>
    </message>
    <message>
        <source>It is asked for again at a regular interval (%1). Refusals: %2.</source>
        <translation>Ключ запрашивают через равные промежутки (%1). Отказов: %2.</translation>
    </message>
    <message>
        <source>The same payload was granted under “%1” and under “%2”.</source>
        <translation>На одни и те же данные выданы ключи «%1» и «%2».</translation>
    </message>
    <message>
        <source>An automation asked for work that had been done by hand or imported.</source>
        <translation>Автоматизация запросила работу, которая была сделана вручную или импортирована.</translation>
    </message>
    <message>
        <source>It was reported by %1. The ledger has no record of how it came about.</source>
        <translation>Кто сообщил: %1. В реестре нет сведений о том, как это случилось.</translation>
    </message>
    <message>
        <source>It fits no known pattern.</source>
        <translation>Не похоже ни на один известный случай.</translation>
    </message>
    <message>
        <source>Two automations do the same job. Switch one off, or keep both behind this flow.</source>
        <translation>Две автоматизации делают одно и то же. Отключите одну или оставьте обе под защитой этого потока.</translation>
    </message>
    <message>
        <source>Harmless while the guard holds. If it is frequent, answer the sender sooner.</source>
        <translation>Безвредно, пока действует защита. Если это бывает часто, отвечайте отправителю быстрее.</translation>
    </message>
    <message>
        <source>Find the step that fails or times out after the effect, which makes the run look failed.</source>
        <translation>Найдите шаг, который уже после действия даёт сбой или тайм-аут: из-за него запуск выглядит неудачным.</translation>
    </message>
    <message>
        <source>Trigger on new records only, or tell the flow which fields count as a change.</source>
        <translation>Настройте триггер только на новые объекты или укажите потоку, какие поля считать изменением.</translation>
    </message>
    <message>
        <source>Re-run from this console, take an item before doing it by hand, and send through the ledger so that a Retry button is guarded too.</source>
        <translation>Перезапускайте из этой консоли, берите запись на себя перед работой вручную и отправляйте через реестр, чтобы кнопка повтора тоже была под защитой.</translation>
    </message>
    <message>
        <source>Pause the flows involved. Then stop the automation&apos;s own writes from triggering it, with a filter or a marker.</source>
        <translation>Приостановите затронутые потоки. Затем с помощью фильтра или метки сделайте так, чтобы автоматизация не срабатывала от собственных изменений.</translation>
    </message>
    <message>
        <source>Switch the timer off. If the work is meant to recur, give its flow a period.</source>
        <translation>Отключите таймер. Если работа должна повторяться, задайте её потоку период.</translation>
    </message>
    <message>
        <source>Build the key from the record&apos;s own id, with no time, run or random part. Until then this flow is not guarded.</source>
        <translation>Составляйте ключ из идентификатора самого объекта, без времени, запуска и случайной части. До тех пор этот поток не защищён.</translation>
    </message>
    <message>
        <source>Compare the two attempts, and ask whoever owns the source.</source>
        <translation>Сравните две попытки и спросите ответственного за источник.</translation>
    </message>
    <message>
        <source>Nothing to do: the marker stopped it.</source>
        <translation>Ничего делать не нужно: метка это остановила.</translation>
    </message>
    <message>
        <source>Check whether the other side has it twice.</source>
        <translation>Проверьте, нет ли этого во внешней системе дважды.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln ключ</numerusform>
            <numerusform>%Ln ключа</numerusform>
            <numerusform>%Ln ключей</numerusform>
        </translation>
    </message>
    <message>
        <source>under a second</source>
        <translation>меньше секунды</translation>
    </message>
    <message>
        <source>Write a limit as a number and a period, such as 100/1h, or as “none”.</source>
        <translation>Укажите лимит как число и период, например 100/1h, или «none».</translation>
    </message>
    <message>
        <source>The flow has reached a limit on grants, as in a loop. The work is kept for a person.</source>
        <translation>Поток достиг лимита выдачи ключей, как бывает при цикле. Работа сохранена до решения человека.</translation>
    </message>
    <message>
        <source>The event carries this flow&apos;s marker, so the automation&apos;s own write set it off.</source>
        <translation>В событии есть метка этого потока, значит, его вызвало изменение, внесённое самой автоматизацией.</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Все остальные</translation>
    </message>
    <message>
        <source>Time to resolve</source>
        <translation>Время до решения</translation>
    </message>
    <message>
        <source>Incidents closed</source>
        <translation>Закрыто инцидентов</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Медианное время</translation>
    </message>
    <message>
        <source>Longest time</source>
        <translation>Наибольшее время</translation>
    </message>
    <message>
        <source>Decisions by person</source>
        <translation>Решения по сотрудникам</translation>
    </message>
    <message>
        <source>What got through, or may have</source>
        <translation>Что прошло или могло пройти</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Меры</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрыто</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Ещё открыто</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Показаны только первые: %1.</translation>
    </message>
    <message>
        <source>This period</source>
        <translation>Этот период</translation>
    </message>
    <message>
        <source>The one before</source>
        <translation>Предыдущий</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>An item counts once, under its worst kind, in the period in which its duplicate was first seen.</source>
        <translation>Запись учитывается один раз, по самому серьёзному виду, в том периоде, когда её повтор был замечен впервые.</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>Суммы</translation>
    </message>
    <message>
        <source>Each item&apos;s amount counts once, however often it was refused.</source>
        <translation>Сумма каждой записи учитывается один раз, сколько бы ни было отказов.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Возвращено</translation>
    </message>
    <message>
        <source>Report on duplicates</source>
        <translation>Отчёт о повторах</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Период для сравнения: %1</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>По причинам</translation>
    </message>
    <message>
        <source>By flow</source>
        <translation>По потокам</translation>
    </message>
    <message>
        <source>None in this period.</source>
        <translation>За этот период нет.</translation>
    </message>
    <message>
        <source>There is no alert %1.</source>
        <translation>Оповещения %1 нет.</translation>
    </message>
    <message>
        <source>A silence can last %1 at most.</source>
        <translation>Заглушить можно не более чем на %1.</translation>
    </message>
    <message>
        <source>There is no channel named “%1”.</source>
        <translation>Канала с именем «%1» нет.</translation>
    </message>
    <message>
        <source>There is a channel named “%1” already.</source>
        <translation>Канал с именем «%1» уже есть.</translation>
    </message>
    <message>
        <source>The period ends before it begins.</source>
        <translation>Конец периода раньше его начала.</translation>
    </message>
    <message>
        <source>The amount recovered cannot be below zero.</source>
        <translation>Возвращённая сумма не может быть меньше нуля.</translation>
    </message>
    <message>
        <source>This incident has several currencies. Say which one was recovered.</source>
        <translation>В этом инциденте несколько валют. Укажите, в какой был возврат.</translation>
    </message>
    <message>
        <source>This incident has been reviewed, or has got worse, in the meantime. Nothing was changed.</source>
        <translation>За это время инцидент уже разобрали или он стал серьёзнее. Ничего не изменено.</translation>
    </message>
    <message>
        <source>Say what was done about it before closing it.</source>
        <translation>Прежде чем закрыть инцидент, укажите принятые меры.</translation>
    </message>
    <message>
        <source>There is no incident %1.</source>
        <translation>Инцидента %1 нет.</translation>
    </message>
    <message>
        <source>Back up the ledger</source>
        <translation>Резервная копия реестра</translation>
    </message>
    <message>
        <source>Backing up. You can go on working.</source>
        <translation>Создаётся резервная копия. Можно продолжать работу.</translation>
    </message>
    <message>
        <source>The backup is written and verified: %1</source>
        <translation>Резервная копия записана и проверена: %1</translation>
    </message>
    <message>
        <source>Erase the payload of %1</source>
        <translation>Стереть данные %1</translation>
    </message>
    <message>
        <source>Its payloads, results and errors go for good. Its key keeps blocking. Say why, for the log:</source>
        <translation>Данные, результаты и ошибки исчезнут навсегда. Ключ по-прежнему блокирует повторы. Укажите причину для журнала:</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Ledgers (*.db);;All files (*)</source>
        <translation>Реестры (*.db);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Payload erased</source>
        <translation>Данные стёрты</translation>
    </message>
    <message>
        <source>History cleared</source>
        <translation>История очищена</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Хранение</translation>
    </message>
    <message>
        <source>Its payloads, results and errors were erased</source>
        <translation>Данные, результаты и ошибки стёрты</translation>
    </message>
    <message>
        <source>Keep it for an hour at least. Write months as days, such as 180d.</source>
        <translation>Храните не меньше часа. Месяцы записывайте в днях, например 180d.</translation>
    </message>
    <message>
        <source>After this long, a closed item&apos;s payloads, results and errors are erased. Its key keeps blocking. Empty means never.</source>
        <translation>Через это время данные, результаты и ошибки закрытой записи стираются. Ключ по-прежнему блокирует повторы. Пусто — никогда.</translation>
    </message>
    <message>
        <source>After this long without being asked for, a closed item is forgotten, and its work can happen again. Empty means never.</source>
        <translation>Если столько времени закрытую запись не запрашивали, она забывается, и её работа может выполниться снова. Пусто — никогда.</translation>
    </message>
    <message>
        <source>This token is limited to: %1.</source>
        <translation>Этот токен ограничен потоками: %1.</translation>
    </message>
    <message>
        <source>The copy is not sound, and was not kept: %1</source>
        <translation>Копия повреждена и не сохранена: %1</translation>
    </message>
    <message>
        <source>This needs a ledger&apos;s file or its postgresql:// address, and %1:// is neither.</source>
        <translation>Нужен файл реестра или его адрес postgresql://, а %1:// — ни то ни другое.</translation>
    </message>
    <message>
        <source>A ledger is moved from a file to a postgresql:// address.</source>
        <translation>Реестр переносится из файла на адрес postgresql://.</translation>
    </message>
    <message>
        <source>This token expired at %1.</source>
        <translation>Срок действия токена истёк %1.</translation>
    </message>
    <message>
        <source>This runs only where the ledger&apos;s file or database is open, and %1 is a service.</source>
        <translation>Это работает только там, где открыт файл или база реестра, а %1 — сервис.</translation>
    </message>
    <message>
        <source>The request may have been carried out. Look before you repeat it.</source>
        <translation>Запрос мог быть выполнен. Проверьте, прежде чем повторять.</translation>
    </message>
    <message>
        <source>The service at %1 did not answer: %2.</source>
        <translation>Сервис по адресу %1 не ответил: %2.</translation>
    </message>
    <message>
        <source>%1 has the role “%2”, and this takes one of: %3.</source>
        <translation>У %1 роль «%2», а нужна одна из этих: %3.</translation>
    </message>
    <message>
        <source>This service has no such backup waiting.</source>
        <translation>На этом сервисе нет такой подготовленной копии.</translation>
    </message>
    <message>
        <source>Row %1 cannot be imported as it is.</source>
        <translation>Строку %1 нельзя импортировать в таком виде.</translation>
    </message>
    <message>
        <source>It is being sent, or is about to be. Wait for that, or dismiss it first.</source>
        <translation>Запись отправляется или вот-вот отправится. Дождитесь этого или сначала отклоните её.</translation>
    </message>
    <message>
        <source>To clear its history, type the flow&apos;s name exactly: %1</source>
        <translation>Чтобы очистить историю, введите имя потока точно: %1</translation>
    </message>
    <message>
        <source>An admin can make any token, and so cannot be limited to flows.</source>
        <translation>Администратор может создать любой токен, поэтому его нельзя ограничить потоками.</translation>
    </message>
    <message>
        <source>Write a service&apos;s address as https://HOST:PORT, and give its token apart.</source>
        <translation>Запишите адрес сервиса как https://HOST:PORT, а токен укажите отдельно.</translation>
    </message>
    <message>
        <source>Plain HTTP to %1 would give the token away. Use https://.</source>
        <translation>Обычный HTTP до %1 раскрыл бы токен. Используйте https://.</translation>
    </message>
    <message>
        <source>A demo is made in a file.</source>
        <translation>Демо создаётся в файле.</translation>
    </message>
    <message>
        <source>It is missing, or cannot be read.</source>
        <translation>Файла нет, или его нельзя прочитать.</translation>
    </message>
    <message>
        <source>The key in %1 is not that of the certificate.</source>
        <translation>Ключ в %1 не подходит к сертификату.</translation>
    </message>
    <message>
        <source>The change may have been recorded, but nothing is granted on that.</source>
        <translation>Изменение могло записаться, но на этом основании ничего не выдаётся.</translation>
    </message>
    <message>
        <source>Qt&apos;s driver for PostgreSQL is not installed. On Debian it is libqt6sql6-psql.</source>
        <translation>Драйвер Qt для PostgreSQL не установлен. В Debian это libqt6sql6-psql.</translation>
    </message>
    <message>
        <source>The database needs fsync=on and the encoding UTF8.</source>
        <translation>Базе данных нужны fsync=on и кодировка UTF8.</translation>
    </message>
    <message>
        <source>Write a database&apos;s address as postgresql://USER@HOST:PORT/DATABASE.</source>
        <translation>Запишите адрес базы как postgresql://USER@HOST:PORT/DATABASE.</translation>
    </message>
    <message>
        <source>an operator can see why</source>
        <translation>причина видна оператору</translation>
    </message>
    <message>
        <source>%1 needs a token. ONCEBOOK_TOKEN is not set, and the keychain has none or cannot be reached. “oncebook login” keeps one there.</source>
        <translation>Для %1 нужен токен. ONCEBOOK_TOKEN не задан, а в связке ключей его нет или она недоступна. Сохранить его там можно командой «oncebook login».</translation>
    </message>
    <message>
        <source>If it has a private authority, give that authority&apos;s file.</source>
        <translation>Если у него частный удостоверяющий центр, укажите файл этого центра.</translation>
    </message>
    <message>
        <source>%1 is retired, since it has been moved to PostgreSQL. Use the database&apos;s address.</source>
        <translation>%1 выведен из работы: он перенесён в PostgreSQL. Используйте адрес базы данных.</translation>
    </message>
    <message>
        <source>There is no ledger at %1. A service&apos;s address starts with http:// or https://.</source>
        <translation>По пути %1 реестра нет. Адрес сервиса начинается с http:// или https://.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::AlertsPage</name>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Оповещение</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Замечено</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Случаев</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Скрыто</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Доставка</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Оповещений нет</translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation>Когда (%1)</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попыток</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>Сообщений пока нет</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>No message</source>
        <translation>Нет сообщения</translation>
    </message>
    <message>
        <source>%1 has acknowledged it.</source>
        <translation>Принято к сведению: %1.</translation>
    </message>
    <message>
        <source>Silenced until %1: %2</source>
        <translation>Заглушено до %1: %2</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>Не доставлено: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::AttemptTimeline</name>
    <message>
        <source>Gap: %1</source>
        <translation>Интервал: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Закрыть это сообщение</translation>
    </message>
</context>
<context>
    <name>oncebook::console::BatchesPage</name>
    <message>
        <source>Batch</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Last activity</source>
        <translation>Активность</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>Пакетов пока нет</translation>
    </message>
    <message>
        <source>When an automation announces its rows before it starts, those that it never reaches show up here.</source>
        <translation>Если автоматизация объявляет свои строки заранее, здесь видны те, до которых она не дошла.</translation>
    </message>
    <message>
        <source>Unknown items may have happened, so resuming leaves them out. Open them and give each a verdict.</source>
        <translation>По записям с неизвестным исходом действие могло произойти, поэтому они будут пропущены. Откройте их и укажите итог проверки для каждой.</translation>
    </message>
    <message>
        <source>There is nothing to resume.</source>
        <translation>Продолжать нечего.</translation>
    </message>
    <message>
        <source>The flow is paused. Resume it on the Flows page first.</source>
        <translation>Поток приостановлен. Сначала возобновите его на странице «Потоки».</translation>
    </message>
    <message>
        <source>This flow has no target, so run the automation again: it will be granted only what is left.</source>
        <translation>У этого потока нет получателя, поэтому запустите автоматизацию снова: она получит только оставшиеся ключи.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::BulkDialog</name>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Total amount</source>
        <translation>Общая сумма</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>This set is frozen. Items that arrive or change from now on are not touched.</source>
        <translation>Этот набор зафиксирован. Записи, которые появятся или изменятся позже, затронуты не будут.</translation>
    </message>
    <message>
        <source>This takes about %1, and you can stop it at any time.</source>
        <translation>Примерное время: %1. Остановить можно в любой момент.</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln item(s)</source>
        <translation>
            <numerusform>Отправить %Ln запись</numerusform>
            <numerusform>Отправить %Ln записи</numerusform>
            <numerusform>Отправить %Ln записей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply to %Ln item(s)</source>
        <translation>
            <numerusform>Применить к %Ln записи</numerusform>
            <numerusform>Применить к %Ln записям</numerusform>
            <numerusform>Применить к %Ln записям</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::BulksPage</name>
    <message>
        <source>Started</source>
        <translation>Начато</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>No bulk decisions yet</source>
        <translation>Массовых решений пока нет</translation>
    </message>
    <message>
        <source>Select several items in any list, or all of them with Ctrl+A, and choose a decision.</source>
        <translation>Выделите в любом списке несколько записей или все (Ctrl+A) и выберите решение.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Прервано</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершено</translation>
    </message>
    <message>
        <source>The program that was running this has ended. It is safe to continue: nothing will be repeated.</source>
        <translation>Программа, которая это выполняла, завершилась. Продолжать безопасно: ничего не повторится.</translation>
    </message>
    <message>
        <source>One item was tried. Check how it went, and then continue with the rest.</source>
        <translation>Сделана попытка по одной записи. Проверьте результат, затем продолжите с остальными.</translation>
    </message>
    <message>
        <source>Unknown items may have happened. Open them and give each a verdict.</source>
        <translation>По записям с неизвестным исходом действие могло произойти. Откройте их и укажите итог проверки для каждой.</translation>
    </message>
    <message>
        <source>Some were not sent, since their flow was paused. Continue once it is resumed.</source>
        <translation>Часть не отправлена: поток был приостановлен. Продолжите, когда он будет возобновлён.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ByHandDialog</name>
    <message>
        <source>Choose a flow</source>
        <translation>Выберите поток</translation>
    </message>
    <message>
        <source>Similar key</source>
        <translation>Похожий ключ</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>The ledger knows this key. Its state: %1.</source>
        <translation>Этот ключ есть в реестре. Состояние: %1.</translation>
    </message>
    <message>
        <source>This flow has never seen this key, but there are similar ones. A mistyped key guards nothing, so choose the right one if it is below.</source>
        <translation>В этом потоке такой ключ не встречался, но есть похожие. Ключ с опечаткой ничего не защищает, поэтому выберите верный, если он есть ниже.</translation>
    </message>
    <message>
        <source>This flow has never seen this key. It must match the automation&apos;s exactly, capitals included.</source>
        <translation>В этом потоке такой ключ не встречался. Он должен в точности совпадать с ключом автоматизации, включая регистр букв.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::CausePanel</name>
    <message>
        <source>None of these items has an error</source>
        <translation>Ни у одной из этих записей нет ошибки</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Cause, with # in place of ids and numbers</source>
        <translation>Причина (идентификаторы и числа заменены на #)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ChannelDialog</name>
    <message>
        <source>Add a channel</source>
        <translation>Добавить канал</translation>
    </message>
    <message>
        <source>Edit a channel</source>
        <translation>Изменить канал</translation>
    </message>
    <message>
        <source>The secret that signs this channel&apos;s messages</source>
        <translation>Секрет для подписи сообщений этого канала</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ChannelsTab</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>Next digest</source>
        <translation>Следующая сводка</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>No channels yet</source>
        <translation>Каналов пока нет</translation>
    </message>
    <message>
        <source>Until there is one, alerts are only listed here, and reach nobody.</source>
        <translation>Пока нет канала, оповещения видны только здесь и никому не приходят.</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>Все потоки</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>Без сбоев</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>Не доставлено: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить %1</translation>
    </message>
    <message>
        <source>Its waiting messages will not be sent. Type its name to go ahead:</source>
        <translation>Ожидающие сообщения не будут отправлены. Чтобы продолжить, введите имя канала:</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>Отправлять нечего.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Отправка…</translation>
    </message>
    <message>
        <source>It was accepted. Check that it reads well where it arrived.</source>
        <translation>Сообщение принято. Проверьте, хорошо ли оно читается там, куда пришло.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ClearDialog</name>
    <message>
        <source>Clear the history of %1</source>
        <translation>Очистить историю %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Подсчёт…</translation>
    </message>
    <message>
        <source>They are worth %1.</source>
        <translation>Их сумма — %1.</translation>
    </message>
    <message>
        <source>Closed items that will be forgotten, and will happen again if they are asked for: %1.</source>
        <translation>Закрытых записей, которые будут забыты и при новом запросе выполнятся снова: %1.</translation>
    </message>
    <message>
        <source>Open items and the decision log are kept. This cannot be undone.</source>
        <translation>Открытые записи и журнал решений сохранятся. Отменить это нельзя.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ColumnsDialog</name>
    <message>
        <source>Such as customer.name</source>
        <translation>Например, customer.name</translation>
    </message>
    <message>
        <source>Payload: %1</source>
        <translation>Данные: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::CommandPalette</name>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>Подходящих команд нет</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ConnectDialog</name>
    <message>
        <source>Paste the token that an admin has made for you.</source>
        <translation>Вставьте токен, который вам выдал администратор.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Decider</name>
    <message>
        <source>“%1” was refused. %2</source>
        <translation>Решение «%1» не принято. %2</translation>
    </message>
    <message>
        <source>Nothing was sent, since this flow has no target. The automation&apos;s next claim will be granted.</source>
        <translation>Ничего не отправлено: у этого потока нет получателя. Автоматизация получит ключ при следующем запросе.</translation>
    </message>
    <message>
        <source>“%1” is recorded. Its state now: %2.</source>
        <translation>Решение «%1» записано. Текущее состояние: %2.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Отправка…</translation>
    </message>
    <message>
        <source>Sent once, and done.</source>
        <translation>Отправлено один раз и выполнено.</translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation>Внешний номер: %1.</translation>
    </message>
    <message>
        <source>It did not go through, and nothing happened.</source>
        <translation>Отправка не прошла, и ничего не произошло.</translation>
    </message>
    <message>
        <source>Sent, but the outcome is unknown. Look at the other side before you do anything else.</source>
        <translation>Отправлено, но исход неизвестен. Прежде чем что-либо делать, проверьте внешнюю систему.</translation>
    </message>
    <message>
        <source>Handed to the automation, which must now claim it.</source>
        <translation>Передано автоматизации: теперь она должна запросить ключ.</translation>
    </message>
    <message>
        <source>Sent once. The other side is working on it.</source>
        <translation>Отправлено один раз. Внешняя система выполняет задание.</translation>
    </message>
    <message>
        <source>A worker has taken your re-run, and sends it once.</source>
        <translation>Обработчик принял ваш перезапуск и выполнит отправку один раз.</translation>
    </message>
    <message>
        <source>Nothing was sent from here. %1</source>
        <translation>Отсюда ничего не отправлено. %1</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DecisionDialog</name>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Record this</source>
        <translation>Записать</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DecisionsPage</name>
    <message>
        <source>Decision log</source>
        <translation>Журнал решений</translation>
    </message>
    <message>
        <source>Who decided what, when and why, refused decisions too. Nothing here can be edited or deleted.</source>
        <translation>Кто, что, когда и почему решил, включая непринятые решения. Здесь ничего нельзя изменить или удалить.</translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation>Когда (%1)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>No decisions to show</source>
        <translation>Решений нет</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DesktopNotifier</name>
    <message numerus="yes">
        <source>%Ln open alert(s)</source>
        <translation>
            <numerusform>%Ln открытое оповещение</numerusform>
            <numerusform>%Ln открытых оповещения</numerusform>
            <numerusform>%Ln открытых оповещений</numerusform>
        </translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>Оповещений нет</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DetailPane</name>
    <message numerus="yes">
        <source>%Ln item(s) selected</source>
        <translation>
            <numerusform>Выбрана %Ln запись</numerusform>
            <numerusform>Выбрано %Ln записи</numerusform>
            <numerusform>Выбрано %Ln записей</numerusform>
        </translation>
    </message>
    <message>
        <source>All matching items are selected</source>
        <translation>Выбраны все подходящие записи</translation>
    </message>
    <message>
        <source>Cannot be re-run. %1</source>
        <translation>Перезапустить нельзя. %1</translation>
    </message>
    <message>
        <source>Asking the other side…</source>
        <translation>Идёт сверка с внешней системой…</translation>
    </message>
    <message>
        <source>Not looked up yet</source>
        <translation>Сверки ещё не было</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DrillDialog</name>
    <message>
        <source>Point a copy of your workflow at http://%1 in place of Oncebook. It will be sent %2.</source>
        <translation>В копии своего сценария укажите http://%1 вместо адреса Oncebook. Ей будет отправлено %2.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Случай</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Every order arrived exactly as often as it should.</source>
        <translation>Каждый заказ поступил ровно столько раз, сколько нужно.</translation>
    </message>
    <message>
        <source>This set-up is not safe yet: an order arrived twice, or not at all.</source>
        <translation>Эта конфигурация пока небезопасна: один из заказов поступил дважды или не поступил вовсе.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::DuplicateDialog</name>
    <message>
        <source>Choose a flow</source>
        <translation>Выберите поток</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ExportDialog</name>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <translation>CSV с точкой с запятой и десятичной запятой</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln строка</numerusform>
            <numerusform>%Ln строки</numerusform>
            <numerusform>%Ln строк</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::FileJob</name>
    <message>
        <source>Rows so far: %1</source>
        <translation>Обработано строк: %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::FilterChoices</name>
    <message>
        <source>Any state</source>
        <translation>Любое состояние</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>За всё время</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>За последний час</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>За 24 часа</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>За 7 дней</translation>
    </message>
    <message>
        <source>Over a day old</source>
        <translation>Старше суток</translation>
    </message>
    <message>
        <source>Any flow</source>
        <translation>Любой поток</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Как в фильтре</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>Сохранить подборку</translation>
    </message>
    <message>
        <source>It will be listed at the side, and will show whatever matches its filter at the time.</source>
        <translation>Она появится на боковой панели и будет показывать всё, что подходит под её фильтр на тот момент.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>Сохранить подборку…</translation>
    </message>
    <message>
        <source>Remove the view “%1”</source>
        <translation>Удалить подборку «%1»</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>Мои подборки</translation>
    </message>
    <message>
        <source>Recent filters</source>
        <translation>Недавние фильтры</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
</context>
<context>
    <name>oncebook::console::FilterEdit</name>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>There is no flow named “%1”.</source>
        <translation>Потока «%1» нет.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::FlowsPage</name>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>No flows yet</source>
        <translation>Потоков пока нет</translation>
    </message>
    <message>
        <source>Add one for each kind of effect, such as an order or a message.</source>
        <translation>Добавьте по одному на каждый вид действия, например заказ или сообщение.</translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation>Когда (%1)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (на паузе)</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Возобновить…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Приостановить…</translation>
    </message>
    <message>
        <source>No setting has been edited.</source>
        <translation>Настройки не менялись.</translation>
    </message>
    <message>
        <source>Later changes to other settings are kept.</source>
        <translation>Более поздние изменения других настроек сохранятся.</translation>
    </message>
    <message>
        <source>Select a change of settings first.</source>
        <translation>Сначала выберите изменение настроек.</translation>
    </message>
    <message>
        <source>The settings of %1 are saved.</source>
        <translation>Настройки потока %1 сохранены.</translation>
    </message>
    <message>
        <source>Reverted an earlier change</source>
        <translation>Отмена прежнего изменения</translation>
    </message>
    <message>
        <source>That change is reverted.</source>
        <translation>Изменение отменено.</translation>
    </message>
    <message>
        <source>Add a flow</source>
        <translation>Добавить поток</translation>
    </message>
    <message>
        <source>Name it after its effect, such as supplier-order. Automations will ask for it by this name, which cannot be changed.</source>
        <translation>Назовите его по действию, например supplier-order. Автоматизации будут обращаться к нему по этому названию; изменить его нельзя.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Save or discard your changes first.</source>
        <translation>Сначала сохраните или отмените изменения.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Brings in a ledger, a history or a list. Nothing is sent, and no item is ever set back.</source>
        <translation>Загружает реестр, историю или список. Ничего не отправляется, и ни одна запись не откатывается назад.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>In the ledger</source>
        <translation>В реестре</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>The file is imported.</source>
        <translation>Файл импортирован.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новое</translation>
    </message>
    <message>
        <source>Moved forward</source>
        <translation>Продвинуты вперёд</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
</context>
<context>
    <name>oncebook::console::IncidentPane</name>
    <message>
        <source>%1 (confirmed)</source>
        <translation>%1 (подтверждено)</translation>
    </message>
    <message>
        <source>%1 (likely)</source>
        <translation>%1 (вероятно)</translation>
    </message>
    <message>
        <source>The latest, %1: %2</source>
        <translation>Последний ключ, %1: %2</translation>
    </message>
    <message>
        <source>A manager reviews incidents.</source>
        <translation>Инциденты разбирает менеджер.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Внешний номер</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Впервые</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Повторно</translation>
    </message>
    <message>
        <source>Open again, since it recurred</source>
        <translation>Снова открыт, так как повторился</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Ещё открыто</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Closed on %1</source>
        <translation>Закрыт %1</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Возвращено</translation>
    </message>
    <message>
        <source>Refused claims</source>
        <translation>Отказы в ключе</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Ответственный</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Меры</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
</context>
<context>
    <name>oncebook::console::IncidentsPage</name>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>No incidents</source>
        <translation>Инцидентов нет</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Замечено</translation>
    </message>
    <message>
        <source>Nothing matches these choices.</source>
        <translation>По этим условиям ничего нет.</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Ещё открыто</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрыто</translation>
    </message>
    <message>
        <source>Open and closed</source>
        <translation>Открыто и закрыто</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>За всё время</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>Все потоки</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>Любая причина</translation>
    </message>
    <message>
        <source>Any owner</source>
        <translation>Любой ответственный</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ItemRowsModel</name>
    <message>
        <source>This item no longer matches the filter.</source>
        <translation>Эта запись больше не подходит под фильтр.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ItemsPage</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln запись</numerusform>
            <numerusform>%Ln записи</numerusform>
            <numerusform>%Ln записей</numerusform>
        </translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Все записи</translation>
    </message>
    <message>
        <source>Matching items</source>
        <translation>Подходящие записи</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Подсчёт…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>The list has changed. Update it (F5)</source>
        <translation>Список изменился. Обновить (F5)</translation>
    </message>
    <message>
        <source>No index serves this search, so it reads every item. Adding a flow, a state or a date makes it quicker.</source>
        <translation>Для этого поиска нет индекса, поэтому читаются все записи. Добавьте поток, состояние или дату, чтобы ускорить его.</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>Поиск отменён</translation>
    </message>
    <message>
        <source>Press F5 to run it again.</source>
        <translation>Нажмите F5, чтобы повторить его.</translation>
    </message>
    <message>
        <source>The items could not be read</source>
        <translation>Не удалось прочитать записи</translation>
    </message>
    <message>
        <source>The ledger is empty</source>
        <translation>Реестр пуст</translation>
    </message>
    <message>
        <source>Items appear here as soon as an automation claims a key.</source>
        <translation>Записи появятся здесь, как только автоматизация запросит ключ.</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>Всё разобрано</translation>
    </message>
    <message>
        <source>Nothing is waiting here.</source>
        <translation>Здесь ничего не ждёт решения.</translation>
    </message>
    <message>
        <source>No item matches</source>
        <translation>Подходящих записей нет</translation>
    </message>
    <message>
        <source>Remove a term from the filter, or check its spelling.</source>
        <translation>Уберите условие из фильтра или проверьте написание.</translation>
    </message>
    <message>
        <source>Show only %1</source>
        <translation>Показать только %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Скрыть %1</translation>
    </message>
    <message>
        <source>Copy this cell</source>
        <translation>Копировать ячейку</translation>
    </message>
    <message>
        <source>Copy the selected rows</source>
        <translation>Копировать выбранные строки</translation>
    </message>
</context>
<context>
    <name>oncebook::console::KeyCheckWizard</name>
    <message>
        <source>Check a key</source>
        <translation>Проверка ключа</translation>
    </message>
    <message>
        <source>Tries a key on a sample of real events, before you trust it. It changes nothing.</source>
        <translation>Испытывает ключ на выборке настоящих событий, прежде чем ему довериться. Ничего не меняет.</translation>
    </message>
    <message>
        <source>Rows checked: %1. Nothing is wrong with this key in them.</source>
        <translation>Проверено строк: %1. В них с этим ключом всё в порядке.</translation>
    </message>
    <message>
        <source>Rows checked: %1. This key is doubtful.</source>
        <translation>Проверено строк: %1. Этот ключ сомнителен.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::MainWindow</name>
    <message>
        <source>New ledger</source>
        <translation>Новый реестр</translation>
    </message>
    <message>
        <source>Open a ledger</source>
        <translation>Открыть реестр</translation>
    </message>
    <message>
        <source>Making the ledger…</source>
        <translation>Создание реестра…</translation>
    </message>
    <message>
        <source>&amp;Item</source>
        <translation>&amp;Запись</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Переход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Найти команду…</translation>
    </message>
    <message>
        <source>&amp;Ledger</source>
        <translation>&amp;Реестр</translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation>Открыть реестр…</translation>
    </message>
    <message>
        <source>New ledger…</source>
        <translation>Новый реестр…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Попробовать демо</translation>
    </message>
    <message>
        <source>Run the service in this console</source>
        <translation>Запустить сервис в этой консоли</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Сбросить расположение</translation>
    </message>
    <message>
        <source>Deciding as %1</source>
        <translation>Решения от имени: %1</translation>
    </message>
    <message>
        <source>Times in %1</source>
        <translation>Часовой пояс: %1</translation>
    </message>
    <message>
        <source>Serving at %1</source>
        <translation>Адрес сервиса: %1</translation>
    </message>
    <message>
        <source>%1 finds any command</source>
        <translation>%1 — поиск команд</translation>
    </message>
    <message>
        <source>Acceptance drill…</source>
        <translation>Приёмочное испытание…</translation>
    </message>
    <message>
        <source>Recent ledgers</source>
        <translation>Недавние реестры</translation>
    </message>
    <message>
        <source>&amp;Spreadsheets</source>
        <translation>&amp;Таблицы</translation>
    </message>
    <message>
        <source>The keychain did not take the token, so it will be asked for again: %1</source>
        <translation>Связка ключей не приняла токен, поэтому он будет запрошен снова: %1</translation>
    </message>
    <message>
        <source>This service needs a valid token.</source>
        <translation>Этому сервису нужен действующий токен.</translation>
    </message>
    <message>
        <source>Which backup?</source>
        <translation>Выберите резервную копию</translation>
    </message>
    <message>
        <source>Restore it as</source>
        <translation>Восстановить как</translation>
    </message>
    <message>
        <source>Connect to a service…</source>
        <translation>Подключиться к сервису…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Создать резервную копию…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Восстановить из копии…</translation>
    </message>
    <message>
        <source>The keychain could not be reached, and may still have the token: %1</source>
        <translation>Связка ключей недоступна, и токен мог в ней остаться: %1</translation>
    </message>
    <message>
        <source>Sign out and forget the token</source>
        <translation>Выйти и забыть токен</translation>
    </message>
</context>
<context>
    <name>oncebook::console::MappingForm</name>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Означает</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Such rows are</source>
        <translation>Такие строки</translation>
    </message>
    <message>
        <source>As the rows show</source>
        <translation>Как видно по строкам</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Сначала день</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Сначала месяц</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Не используется</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>oncebook::console::OutcomeChart</name>
    <message>
        <source>MMM d</source>
        <comment>the format of a day on a chart</comment>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>oncebook::console::OverviewPage</name>
    <message>
        <source>Flow</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Обстановка</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Last activity</source>
        <translation>Активность</translation>
    </message>
    <message>
        <source>No flows yet</source>
        <translation>Потоков пока нет</translation>
    </message>
    <message>
        <source>Add one on the Flows page for each kind of effect, such as an order or a message.</source>
        <translation>На странице «Потоки» добавьте по одному на каждый вид действия, например заказ или сообщение.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) need a person</source>
        <translation>
            <numerusform>%Ln запись требует внимания</numerusform>
            <numerusform>%Ln записи требуют внимания</numerusform>
            <numerusform>%Ln записей требуют внимания</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs a person right now</source>
        <translation>Сейчас ничто не требует внимания</translation>
    </message>
    <message>
        <source>Start triage</source>
        <translation>Начать разбор</translation>
    </message>
    <message>
        <source>Browse the ledger</source>
        <translation>Просмотреть реестр</translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation>Самое долгое ожидание: %1</translation>
    </message>
    <message>
        <source>Unfinished batch %1</source>
        <translation>Незавершённый пакет %1</translation>
    </message>
    <message>
        <source>Paused flows</source>
        <translation>Потоки на паузе</translation>
    </message>
    <message>
        <source>%1 happened twice, %2 suspected, %3 blocked</source>
        <translation>Произошло дважды: %1, под подозрением: %2, предотвращено: %3</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>None is running. This console sends what you ask it to, and other queued work waits.</source>
        <translation>Ни один не запущен. Эта консоль отправляет то, о чём вы её просите, а остальная очередь ждёт.</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Запущены: %1</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Обработчики</translation>
    </message>
    <message>
        <source>Some events were refused</source>
        <translation>Некоторые события получили отказ</translation>
    </message>
    <message numerus="yes">
        <source>%1 refused %Ln event(s)</source>
        <translation>
            <numerusform>%1: отказ по %Ln событию</numerusform>
            <numerusform>%1: отказ по %Ln событиям</numerusform>
            <numerusform>%1: отказ по %Ln событиям</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear this count</source>
        <translation>Сбросить счётчик</translation>
    </message>
    <message>
        <source>Unfinished bulk decision</source>
        <translation>Незавершённое массовое решение</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>Осталось: %1</translation>
    </message>
    <message>
        <source>A flow is in a loop</source>
        <translation>Поток зациклился</translation>
    </message>
    <message>
        <source>Expected work has not come</source>
        <translation>Ожидаемая работа не поступила</translation>
    </message>
    <message>
        <source>A loop in %1</source>
        <translation>Цикл в %1</translation>
    </message>
    <message>
        <source>Pause every flow involved</source>
        <translation>Приостановить все затронутые потоки</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Work is missing</source>
        <translation>Работа не поступила</translation>
    </message>
    <message>
        <source>%1 expected work by %2, and none has come.</source>
        <translation>Поток %1 ждал работу до %2, но она не поступила.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::PauseDialog</name>
    <message>
        <source>Resume %1</source>
        <translation>Возобновить %1</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>Приостановить %1</translation>
    </message>
    <message>
        <source>Automations are granted keys again, and queued sends go out. Say why, for the log:</source>
        <translation>Автоматизации снова будут получать ключи, а отправки из очереди уйдут. Укажите причину для журнала:</translation>
    </message>
    <message>
        <source>Nothing will be granted or sent, and new work is kept for later. Say why, for the log:</source>
        <translation>Выдача ключей и отправка прекратятся, а новая работа сохранится на потом. Укажите причину для журнала:</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Возобновить</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Приостановить</translation>
    </message>
    <message>
        <source>This ledger is a backup. Unless you have reconciled this flow, work done since then will be done again.</source>
        <translation>Этот реестр — резервная копия. Если вы не сверили поток, сделанное с тех пор будет сделано снова.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ReconcileWizard</name>
    <message>
        <source>Reconcile</source>
        <translation>Сверка с выгрузкой</translation>
    </message>
    <message>
        <source>Holds a flow against the other side&apos;s export. Nothing changes until you apply a group.</source>
        <translation>Сверяет поток с выгрузкой внешней системы. Ничего не меняется, пока вы не примените группу.</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>По ключу</translation>
    </message>
    <message>
        <source>By reference</source>
        <translation>По внешнему номеру</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>Amount there</source>
        <translation>Сумма там</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Внешний номер</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Done here, and once there: %1.</source>
        <translation>Здесь выполнено, там один раз: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Apply to %Ln item(s)</source>
        <translation>
            <numerusform>Применить к %Ln записи</numerusform>
            <numerusform>Применить к %Ln записям</numerusform>
            <numerusform>Применить к %Ln записям</numerusform>
        </translation>
    </message>
    <message>
        <source>Applied: %1. Refused: %2. The decision log has each.</source>
        <translation>Применено: %1. Отказов: %2. Всё это есть в журнале решений.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::RecoveryPage</name>
    <message>
        <source>Choose a flow</source>
        <translation>Выберите поток</translation>
    </message>
    <message>
        <source>It is paused. New work is kept, and nothing is granted or sent.</source>
        <translation>Поток приостановлен. Новая работа сохраняется, ключи не выдаются, ничего не отправляется.</translation>
    </message>
    <message>
        <source>So that nothing new starts while you sort things out.</source>
        <translation>Чтобы ничего нового не началось, пока вы разбираетесь.</translation>
    </message>
    <message>
        <source>Attempts still running: %1.</source>
        <translation>Ещё выполняется попыток: %1.</translation>
    </message>
    <message>
        <source>Nothing is uncertain.</source>
        <translation>Записей под вопросом нет.</translation>
    </message>
    <message>
        <source>Uncertain: %1. Of those, the other side says that it does not have: %2.</source>
        <translation>Под вопросом: %1. Из них, по ответу внешней системы, в ней отсутствует: %2.</translation>
    </message>
    <message>
        <source>Confirm the absent ones…</source>
        <translation>Подтвердить отсутствие…</translation>
    </message>
    <message>
        <source>Open them</source>
        <translation>Открыть их</translation>
    </message>
    <message>
        <source>Known not to have happened: %1. Whatever is still uncertain stays where it is.</source>
        <translation>Точно не произошло: %1. Всё, что ещё под вопросом, остаётся как есть.</translation>
    </message>
    <message>
        <source>Resume the flow…</source>
        <translation>Возобновить поток…</translation>
    </message>
    <message>
        <source>Re-run those…</source>
        <translation>Перезапустить их…</translation>
    </message>
    <message>
        <source>What the other side has is settled by itself. Not looked up yet: %1.</source>
        <translation>Записи, найденные во внешней системе, завершаются сами. Ещё не сверено: %1.</translation>
    </message>
    <message>
        <source>This flow has no look-up, so check the other side yourself. One can be set on the Flows page.</source>
        <translation>У этого потока не настроена сверка, поэтому проверьте внешнюю систему сами. Настроить сверку можно на странице «Потоки».</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ReportDialog</name>
    <message>
        <source>The days below</source>
        <translation>Даты ниже</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>oncebook::console::RerunDialog</name>
    <message>
        <source>Send once</source>
        <translation>Отправить один раз</translation>
    </message>
    <message>
        <source>Nothing will be sent from here, since this flow has no target. The automation will be granted this key the next time it asks.</source>
        <translation>Отсюда ничего не будет отправлено: у этого потока нет получателя. Автоматизация получит этот ключ при следующем запросе.</translation>
    </message>
    <message>
        <source>Allow one more attempt</source>
        <translation>Разрешить ещё попытку</translation>
    </message>
    <message>
        <source>The automation will be called once with this, and will then claim the key and do the work:</source>
        <translation>Автоматизация будет вызвана один раз с этими данными, затем запросит ключ и выполнит работу:</translation>
    </message>
    <message>
        <source>This will be sent once to:</source>
        <translation>Это будет отправлено один раз по адресу:</translation>
    </message>
    <message>
        <source>This command will be run once, with this as its input:</source>
        <translation>Эта команда будет выполнена один раз с этими данными на входе:</translation>
    </message>
    <message>
        <source>This item has no payload, so only its key is passed on.</source>
        <translation>У этой записи нет данных, поэтому передаётся только ключ.</translation>
    </message>
    <message>
        <source>Record that it happened</source>
        <translation>Записать: произошло</translation>
    </message>
</context>
<context>
    <name>oncebook::console::ReviewDialog</name>
    <message>
        <source>Save and reopen</source>
        <translation>Сохранить и открыть</translation>
    </message>
    <message>
        <source>Save and close it</source>
        <translation>Сохранить и закрыть</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SecretDialog</name>
    <message>
        <source>Copy it now. It is not shown again.</source>
        <translation>Скопируйте его сейчас. Больше он показан не будет.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SheetWizard</name>
    <message>
        <source>Skip the rows that cannot be read (%1)</source>
        <translation>Пропустить нечитаемые строки (%1)</translation>
    </message>
    <message>
        <source>Choose a flow</source>
        <translation>Выберите поток</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SilenceDialog</name>
    <message>
        <source>End the silence</source>
        <translation>Не заглушать</translation>
    </message>
</context>
<context>
    <name>oncebook::console::StandingBanners</name>
    <message>
        <source>What you see is stale: it is from %1. Actions are off until the ledger answers again.</source>
        <translation>Данные устарели: они на %1. Действия отключены, пока реестр не ответит.</translation>
    </message>
    <message>
        <source>Give another token…</source>
        <translation>Указать другой токен…</translation>
    </message>
    <message>
        <source>This ledger is a backup, and has forgotten every claim after %1. Reconcile each flow before you resume it.</source>
        <translation>Этот реестр — резервная копия, и он не помнит запросов после %1. Сверьте каждый поток, прежде чем возобновлять его.</translation>
    </message>
    <message>
        <source>no worker is sending them</source>
        <translation>ни один обработчик их не отправляет</translation>
    </message>
    <message>
        <source>Alerts are not being delivered: %1</source>
        <translation>Оповещения не доставляются: %1</translation>
    </message>
    <message>
        <source>Show the messages</source>
        <translation>Показать сообщения</translation>
    </message>
</context>
<context>
    <name>oncebook::console::SupplierDialog</name>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Внешний номер</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Получен</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>The supplier has no such order</source>
        <translation>У поставщика нет такого заказа</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Один раз</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln раз</numerusform>
            <numerusform>%Ln раза</numerusform>
            <numerusform>%Ln раз</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::TokenDialog</name>
    <message>
        <source>claims, reports and sends</source>
        <translation>запросы, отчёты и отправка</translation>
    </message>
    <message>
        <source>reads, without payloads</source>
        <translation>чтение без данных</translation>
    </message>
    <message>
        <source>reads all, and decides</source>
        <translation>чтение всего и решения</translation>
    </message>
    <message>
        <source>also reopens work and reviews incidents</source>
        <translation>также возврат работы и разбор инцидентов</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>всё</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Через %1</translation>
    </message>
    <message>
        <source>The token of %1</source>
        <translation>Токен для %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::TokensPage</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавлен</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Истекает</translation>
    </message>
    <message>
        <source>No tokens yet</source>
        <translation>Токенов пока нет</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Действует</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Отозван</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Истёк</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>Все потоки</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>Отозвать %1</translation>
    </message>
    <message>
        <source>Whoever uses it is refused from their next request on. Type its name to go ahead:</source>
        <translation>Со следующего запроса этот токен будет получать отказ. Чтобы продолжить, введите его имя:</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Отозвать</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Triage</name>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>Select an item first.</source>
        <translation>Сначала выберите запись.</translation>
    </message>
    <message>
        <source>None of the selected items allows it.</source>
        <translation>Это недоступно ни для одной из выбранных записей.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Сверить сейчас</translation>
    </message>
    <message>
        <source>Select an uncertain item of a flow that has a look-up.</source>
        <translation>Выберите запись под вопросом в потоке, где настроена сверка.</translation>
    </message>
</context>
<context>
    <name>oncebook::console::WelcomePage</name>
    <message>
        <source>An empty one, at %1</source>
        <translation>Пустой, в файле %1</translation>
    </message>
</context>
<context>
    <name>oncebook::console::Workspace</name>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Triage</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Реестр</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Все записи</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Пакеты</translation>
    </message>
    <message>
        <source>Bulk decisions</source>
        <translation>Массовые решения</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Инциденты</translation>
    </message>
    <message>
        <source>Decision log</source>
        <translation>Журнал решений</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>Work done by hand…</source>
        <translation>Работа вручную…</translation>
    </message>
    <message>
        <source>Search or filter</source>
        <translation>Поиск или фильтр</translation>
    </message>
    <message>
        <source>Update the list</source>
        <translation>Обновить список</translation>
    </message>
    <message>
        <source>Group by cause</source>
        <translation>По причинам</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Столбцы…</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>Сохранить подборку…</translation>
    </message>
    <message>
        <source>Close all messages</source>
        <translation>Закрыть все сообщения</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>Мои подборки</translation>
    </message>
    <message>
        <source>The pretend supplier&apos;s orders</source>
        <translation>Заказы учебного поставщика</translation>
    </message>
    <message>
        <source>This is a demo. Re-run a failed order, and see it arrive once.</source>
        <translation>Это демо. Перезапустите неудавшийся заказ и убедитесь, что он придёт один раз.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>Reconcile with an export…</source>
        <translation>Сверить с выгрузкой…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Check a key…</source>
        <translation>Проверить ключ…</translation>
    </message>
    <message>
        <source>Export the list of items…</source>
        <translation>Экспорт списка записей…</translation>
    </message>
    <message>
        <source>Export the decision log…</source>
        <translation>Экспорт журнала решений…</translation>
    </message>
    <message>
        <source>Export the incidents…</source>
        <translation>Экспорт инцидентов…</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>Record a reported duplicate…</source>
        <translation>Записать повтор…</translation>
    </message>
    <message>
        <source>Report on duplicates…</source>
        <translation>Отчёт о повторах…</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Токены</translation>
    </message>
    <message>
        <source>Erase the payload…</source>
        <translation>Стереть данные…</translation>
    </message>
    <message>
        <source>Select one item first.</source>
        <translation>Сначала выберите одну запись.</translation>
    </message>
</context>
</TS>
