<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en_US">
<context>
    <name>BatchesPage</name>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that an automation announced together, and how far it got with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the rest…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this would do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave empty for nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try one first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BulksPage</name>
    <message>
        <source>Bulk decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One decision for many items. Each item is checked again when its turn comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ByHandDialog</name>
    <message>
        <source>Work done by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a key that the automation must leave alone, even one that it has never sent. Take it first, then do the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly as the automation would send it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Business date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similar keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as handled…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am on it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick what the table shows. Drag a column&apos;s heading in the table to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payload field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add payload field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command or a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DecisionDialog</name>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave empty for nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailPane</name>
    <message>
        <source>Select an item to see what happened and what to do next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This item has no payload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a decision. You will see exactly what it would do before anything happens.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FlowsPage</name>
    <message>
        <source>Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flow is one kind of effect, with its own rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a flow…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why you are changing this, for the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ItemsPage</name>
    <message>
        <source>Group by cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work done by hand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search, or filter like state:failed age:&gt;2h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogPage</name>
    <message>
        <source>Search by key, person or note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Start triage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 30 days, by the day first seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes by day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RerunDialog</name>
    <message>
        <source>Did the last attempt take effect?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the other side first. If it is there, sending again would make it happen twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, it happened. Send nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it did not happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run had ended before I looked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side&apos;s number for it, if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SupplierDialog</name>
    <message>
        <source>Pretend supplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pretend supplier&apos;s orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes every order that it is sent, so a repeat would show here twice. Look here before you give a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Welcome to Oncebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automations ask the ledger before they place an order, send a message or pay out, so that nothing happens twice. Here you sort out whatever got stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A month of an online shop, in a ledger of its own, with a pretend supplier to re-run orders to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a ledger file on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::Text</name>
    <message>
        <source>%1 of %2: left for the automation&apos;s next claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: sent once each to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: handed to the automation at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is done already. The effect will happen again: a second order, message or payment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is done already. If you did it as well, it has happened twice, and an incident will be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attempt may have taken effect as well, so an incident will be opened. If you only found that attempt on the other side, choose “It happened” instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found it on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side confirmed it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done by hand in the other system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done by phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done by mail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause has been mended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resuming interrupted work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled by the customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I did not do it after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The holder is away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new content is the right one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference does not matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected by hand on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please look into this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was closed by mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No automation and no colleague can start this work until you mark it as handled or release it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things go back to how they were before the hold, so an automation may start this work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that a person did this work. It counts as done, and no automation will do it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that the attempt did take effect. It counts as done, and nothing is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that the attempt had no effect. Nothing is sent until somebody re-runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one more attempt, where it is known that nothing has happened yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records that this work must not happen. Automations that ask for it are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new content replaces the old, and waits for an attempt of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content on record stays. The new content is refused from now on, without asking you again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note goes into the timeline and the decision log. Nothing else changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says who should look into this. It does not keep anybody else from acting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoes a mistake: it goes under review, for somebody to say what really happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows this finished work once more, on purpose. It then waits for an attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run had ended before I looked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I want this to happen a second time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never seen before</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s), since %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) in this run</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Open the run at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same key in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show earlier entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(the whole payload)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More fields differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the start is shown. The whole payload is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seen (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last change (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it to them. If they are away, a manager can release the hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are on it. No automation and no colleague can start it meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you have done it yourself, mark it as handled. If you will not, release the hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody knows whether this took effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attempt began and then went silent (%1). It may have taken effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was handed to the automation, which never claimed it. It may have gone ahead anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reopened it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for it on the other side, and then say whether it happened. Until you do, nothing is sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automation&apos;s next run may try again by itself. You can also re-run it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the cause and re-run it, or dismiss it if it is no longer wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the flow, and then re-run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not happen, so it is safe to try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes out when a worker runs, or when you send it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the automation to claim it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been waiting for %1, and nothing has been sent for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its flow is paused. Resume the flow to let it start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is safe to send it with Re-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the automation, which will be granted this key. To do it by hand instead, take it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is done, but the same key then came again with different content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the two. Ignore the change unless the effect must really happen a second time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same key came again with different content. Neither is sent until you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the two, and then accept the change or ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait. If it stays silent for another %1, it will count as stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person decided that this must not happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to do. If that was a mistake, a manager can reopen it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln other claim(s) refused.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It may have happened twice. Check the other side, and cancel the extra one there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dismissed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 expected: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln d ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln h ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln min ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running or stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token revoked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulk decision started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulk decision stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No work yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed payloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once per period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where re-runs are sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ledger granted no such ticket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lease must be above zero, and no longer than the flow&apos;s attempt_time_limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision needs a note that says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payload has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed, and waits for a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 was accepted, and is not finished yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report that attempt %1 did not happen came too late or from another run, and does not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 did not happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 ended with an unknown outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision refused: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Announced as expected work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Announced again with another payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 is alive after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed to the automation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automation answered the call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call to the automation failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automation did not claim it in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target was never reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target broke off without a proper answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the number of a bulk decision, such as bulk:12 or bulk:12/failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which way: age:&gt;2h for older, age:&lt;2h for newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a date. Write 2027-01-02, 2027-01, 2027-01-02T09:30, today or yesterday.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field “%1”. To search for this as text, put it in quotes. The fields are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a field of the payload, such as payload.customer.city:Seoul.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter can have %1 terms and %2 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a space after the closing quote, or write \&quot; for a quote inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flow&apos;s name is up to %1 letters, digits, dots, dashes and underscores, such as supplier-order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest duration is 100ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a full http:// or https:// address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address must not hold a password, since everyone on the team can read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write {run} where the run&apos;s id belongs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shell reads this command, so single quotes would be passed on. Write it as a JSON list of arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command names no program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this flow does, for the people who triage it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of a run on its platform, with {run} in place of the run&apos;s id. Makes each run a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long an attempt may stay silent before it counts as stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longer wait once the other side has accepted a job but not finished it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long heartbeats can keep one attempt alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many attempts an automation gets before a person must step in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long an item may wait for its attempt before it counts as overdue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the other side drops repeats by itself: for how long it does, or “always”. An unknown outcome is then tried again without a person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a known key comes with another payload: “review” asks a person, “duplicate” overlooks the difference, “new_revision” does finished work again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only payload fields that count as a change, such as total,address.city. Empty means all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payload fields that never count as a change, such as sent_at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows one effect per key and day, week or month. Fixed once the flow has items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the period&apos;s days begin, such as Asia/Seoul. Fixed once the flow has items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“direct” if the target causes the effect itself. “handoff” if it is the automation, which then claims the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a re-run sends the payload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HTTP method for that address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of an address: a program and its arguments, run with no shell. It gets the payload on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for the target. After that the outcome is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP statuses or exit codes that prove that nothing happened, such as 400,422. Any other error needs review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flow has target.url or target.command, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set target.mode as well: “direct” if the target causes the effect, “handoff” if it is the automation that claims the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target.not_done_on takes HTTP statuses from 300 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on_change=new_revision needs “compare” to name fields, or a timestamp would make every retry a new effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A period needs a time_zone, such as Asia/Seoul or UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lease cannot be longer than attempt_time_limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a setting. The settings are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a status or exit code. Give numbers above zero, such as 400,422.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time such as 2027-01-02T09:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time zone such as Asia/Seoul or UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a duration. Give a whole number and a unit, such as 30s, 5m, 1h30m or 7d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON member “%1” appears twice in one object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON holds more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” is not a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: it must be exactly one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This JSON is %1 bytes long, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a JSON array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a field here. The fields are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key, or a part of it, is blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key holds a control, invisible or undecodable character (U+%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key holds “%1”, which a template leaves where a value is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key is a string, a whole number or a list of those, and %1 is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write digits with a decimal point and no grouping, such as 1234.50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a currency code such as USD or KRW.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow %1 allows one effect per period, so it needs a date: a day such as 2027-01-02, or “today”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow %1 has no period, so it takes no date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be one line of at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already done: %1 handled it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already done, by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has taken this item and is on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the key: an attempt is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already asked for a re-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already handed it to the automation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release the hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as handled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed in the meantime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody is on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not allowed for this role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision&apos;s id was used for another decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key has never been seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismissed: it must not happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attempt is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have happened, and needs a verdict first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is known not to have happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A changed payload awaits a decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already waiting for its next attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody holds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changed payload is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would repeat the effect, which is decided one item at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed this item in the meantime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its state now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key is known with another payload, and a person decides which one counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last attempt failed, and this claim cannot start another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was already done, in an earlier revision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Happened twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run repeated the step without claiming, as a Retry button does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are records of more than one effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was handled by hand on top of other work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier revision, thought not to have happened, reported that it did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody tried to re-run finished work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something keeps asking for finished work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This batch has %1 entries, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This token is not known to the ledger, or has been revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version opens ledger files only, and %1:// is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger&apos;s path is empty. Check --ledger and ONCEBOOK_LEDGER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the role “%2”, which does not allow this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bulk decision needs a filter or a list of items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 items match. Narrow the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no bulk decision %1. A preview lasts a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an admin who opens the ledger directly can set a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has set %2 to “%3” in the meantime. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a flow named %1 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has items, so the settings that make its keys are fixed: a change would make old work look new. Add another flow instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 of the decision log is not a change of settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow %1 has never seen the key “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a token named “%1” already. Revoke it first, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token named “%1” is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a token in the header “Authorization: Bearer TOKEN”. “oncebook token add” makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter is not percent-encoded UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter “%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is larger than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request line and headers are larger than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request did not arrive in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid HTTP: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service has reached its limit of %1 connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an address and port such as 127.0.0.1:7411.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters that disagree with the items: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records whose item is missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items whose flow is missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items without history: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items whose attempts are not all on record: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running items without a lease: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done items with no record of an effect: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items that could be granted again although they may have happened: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed items whose new payload is missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions missing from the log: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A viewer cannot see payloads or errors, and so cannot filter by them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no flow named “%1”. Check the name, or add the flow first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cursor is not from a list with this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A viewer cannot see errors, and so cannot sort by them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer version of Oncebook: its format is %2, and this version reads up to %3. It was left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger %1 was moved or deleted while it was open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guard %1 has been removed from the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger %1 cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no ledger at %1. Check the path, or make one with “oncebook init”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an Oncebook ledger. It was left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already, and was left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the last changes of a ledger that was here. Move it away first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another process has kept the ledger locked for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time-out can be a day at most.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::Banner</name>
    <message>
        <source>Close this message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::BatchesPage</name>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When an automation announces its rows before it starts, those that it never reaches show up here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown items may have happened, so resuming leaves them out. Open them and give each a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow is paused. Resume it on the Flows page first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This flow has no target, so run the automation again: it will be granted only what is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::BulkDialog</name>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set is frozen. Items that arrive or change from now on are not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes about %1, and you can stop it at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply to %Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::BulksPage</name>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bulk decisions yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select several items in any list, or all of them with Ctrl+A, and choose a decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program that was running this has ended. It is safe to continue: nothing will be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One item was tried. Check how it went, and then continue with the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown items may have happened. Open them and give each a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::ByHandDialog</name>
    <message>
        <source>Choose a flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similar key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger knows this key. Its state: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This flow has never seen this key, but there are similar ones. A mistyped key guards nothing, so choose the right one if it is below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This flow has never seen this key. It must match the automation&apos;s exactly, capitals included.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::CausePanel</name>
    <message>
        <source>None of these items has an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause, with # in place of ids and numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::ColumnsDialog</name>
    <message>
        <source>Such as customer.name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payload: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::CommandPalette</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::Decider</name>
    <message>
        <source>“%1” was refused. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent, since this flow has no target. The automation&apos;s next claim will be granted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is recorded. Its state now: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent once, and done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not go through, and nothing happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent, but the outcome is unknown. Look at the other side before you do anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed to the automation, which must now claim it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent once. The other side is working on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worker has taken your re-run, and sends it once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent from here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::DecisionDialog</name>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record this</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::DecisionsPage</name>
    <message>
        <source>Decision log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who decided what, when and why, refused decisions too. Nothing here can be edited or deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decisions to show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::DetailPane</name>
    <message numerus="yes">
        <source>%Ln item(s) selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All matching items are selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be re-run. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::FilterChoices</name>
    <message>
        <source>Any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over a day old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be listed at the side, and will show whatever matches its filter at the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the view “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::FilterEdit</name>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no flow named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::FlowsPage</name>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flows yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one for each kind of effect, such as an order or a message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or discard your changes before you go to another flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting has been edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later changes to other settings are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a change of settings first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings of %1 are saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverted an earlier change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That change is reverted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing will be granted or sent, and new work is kept for later. Say why, for the log:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automations are granted keys again, and queued sends go out. Say why, for the log:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name it after its effect, such as supplier-order. Automations will ask for it by this name, which cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::IncidentsPage</name>
    <message>
        <source>Incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates that the ledger blocked, suspects, or knows to have got through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has happened twice, as far as the ledger knows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::ItemRowsModel</name>
    <message>
        <source>This item no longer matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::ItemsPage</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has changed. Update it (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No index serves this search, so it reads every item. Adding a flow, a state or a date makes it quicker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F5 to run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ledger is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items appear here as soon as an automation claims a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a term from the filter, or check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected rows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::MainWindow</name>
    <message>
        <source>New ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ledgers (*.db);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the ledger…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a ledger…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New ledger…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the service in this console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deciding as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serving at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds any command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::OutcomeChart</name>
    <message>
        <source>MMM d</source>
        <comment>the format of a day on a chart</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::OverviewPage</name>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flows yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one on the Flows page for each kind of effect, such as an order or a message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) need a person</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs a person right now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start triage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse the ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 happened twice, %2 suspected, %3 blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is running. This console sends what you ask it to, and other queued work waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::RerunDialog</name>
    <message>
        <source>Send once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing will be sent from here, since this flow has no target. The automation will be granted this key the next time it asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow one more attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automation will be called once with this, and will then claim the key and do the work:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This will be sent once to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command will be run once, with this as its input:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This item has no payload, so only its key is passed on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record that it happened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::SupplierDialog</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The supplier has no such order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::Triage</name>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an item first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the selected items allows it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::WelcomePage</name>
    <message>
        <source>An empty one, at %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oncebook::console::Workspace</name>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulk decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work done by hand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search or filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close all messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pretend supplier&apos;s orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a demo. Re-run a failed order, and see it arrive once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
