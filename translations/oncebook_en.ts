<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>oncebook::Text</name>
    <message numerus="yes">
        <source>%Ln time(s), since %1</source>
        <translation>
            <numerusform>%Ln time, since %1</numerusform>
            <numerusform>%Ln times, since %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) in this run</source>
        <translation>
            <numerusform>%Ln item in this run</numerusform>
            <numerusform>%Ln items in this run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other claim(s) refused.</source>
        <translation>
            <numerusform>%Ln other claim refused.</numerusform>
            <numerusform>%Ln other claims refused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln hour</numerusform>
            <numerusform>%Ln hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln d ago</source>
        <translation>
            <numerusform>%Ln d ago</numerusform>
            <numerusform>%Ln d ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln h ago</source>
        <translation>
            <numerusform>%Ln h ago</numerusform>
            <numerusform>%Ln h ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln min ago</source>
        <translation>
            <numerusform>%Ln min ago</numerusform>
            <numerusform>%Ln min ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stuck item(s)</source>
        <translation>
            <numerusform>%1: %n stuck item</numerusform>
            <numerusform>%1: %n stuck items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n item(s) to review</source>
        <translation>
            <numerusform>%1: %n item to review</numerusform>
            <numerusform>%1: %n items to review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: gave up on %n item(s)</source>
        <translation>
            <numerusform>%1: gave up on %n item</numerusform>
            <numerusform>%1: gave up on %n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n item(s) happened twice</source>
        <translation>
            <numerusform>%1: %n item happened twice</numerusform>
            <numerusform>%1: %n items happened twice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln key</numerusform>
            <numerusform>%Ln keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::BulkDialog</name>
    <message numerus="yes">
        <source>Send %Ln item(s)</source>
        <translation>
            <numerusform>Send %Ln item</numerusform>
            <numerusform>Send %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply to %Ln item(s)</source>
        <translation>
            <numerusform>Apply to %Ln item</numerusform>
            <numerusform>Apply to %Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::DesktopNotifier</name>
    <message numerus="yes">
        <source>%Ln open alert(s)</source>
        <translation>
            <numerusform>%Ln open alert</numerusform>
            <numerusform>%Ln open alerts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::DetailPane</name>
    <message numerus="yes">
        <source>%Ln item(s) selected</source>
        <translation>
            <numerusform>%Ln item selected</numerusform>
            <numerusform>%Ln items selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::ExportDialog</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::ItemsPage</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::OverviewPage</name>
    <message numerus="yes">
        <source>%Ln item(s) need a person</source>
        <translation>
            <numerusform>%Ln item needs a person</numerusform>
            <numerusform>%Ln items need a person</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 refused %Ln event(s)</source>
        <translation>
            <numerusform>%1 refused %Ln event</numerusform>
            <numerusform>%1 refused %Ln events</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::ReconcileWizard</name>
    <message numerus="yes">
        <source>Apply to %Ln item(s)</source>
        <translation>
            <numerusform>Apply to %Ln item</numerusform>
            <numerusform>Apply to %Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oncebook::console::SupplierDialog</name>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln time</numerusform>
            <numerusform>%Ln times</numerusform>
        </translation>
    </message>
</context>
</TS>
