<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>PolicyText</name>
    <message numerus="yes">
        <source>%n masked</source>
        <translation>
            <numerusform>%n masked</numerusform>
            <numerusform>%n masked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln table(s) visible</source>
        <translation>
            <numerusform>%L1 of %Ln table visible</numerusform>
            <numerusform>%L1 of %Ln tables visible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) masked</source>
        <translation>
            <numerusform>%Ln column masked</numerusform>
            <numerusform>%Ln columns masked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bridge::ClientRow</name>
    <message numerus="yes">
        <source>Checked: the server starts and offers %n tool(s). %1</source>
        <translation>
            <numerusform>Checked: the server starts and offers %n tool. %1</numerusform>
            <numerusform>Checked: the server starts and offers %n tools. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bridge::OverviewPage</name>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln to review</numerusform>
            <numerusform>%Ln to review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unavailable</source>
        <translation>
            <numerusform>%Ln unavailable</numerusform>
            <numerusform>%Ln unavailable</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bridge::Sidebar</name>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln to review</numerusform>
            <numerusform>%Ln to review</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bridge::SourcesPage</name>
    <message numerus="yes">
        <source>%Ln table(s) or column(s) appeared or changed. Claude cannot see them until you decide.</source>
        <translation>
            <numerusform>%Ln table or column appeared or changed. Claude cannot see it until you decide.</numerusform>
            <numerusform>%Ln tables or columns appeared or changed. Claude cannot see them until you decide.</numerusform>
        </translation>
    </message>
</context>
</TS>
