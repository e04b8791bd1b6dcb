<?xml version="1.0" encoding="utf-8"?>
<problem>
<statements/>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>{}</time-limit><memory-limit>{}</memory-limit><test-count>{}</test-count>
<input-path-pattern>tests/%0{}d</input-path-pattern>
<tests>
{}</tests>
<groups>
{}</groups>
</testset></judging>
<files><executables>
<executable><source path="files/gen.cpp" type="cpp.gcc13-64-winlibs-g++20"/></executable>
<executable><source path="files/validator.cpp" type="cpp.g++17"/></executable>
</executables></files>
<assets>
<checker name="std::ncmp.cpp"/>
<validators><validator><source path="files/validator.cpp" type="cpp.g++17"/></validator></validators>
<solutions>
{}</solutions>
</assets>
</problem>
