# In place of moc, for tests without Qt: lists the slots of the test class in `input`, which clang-format has laid out.
#   cmake -Dinput=NameTest.cpp -Doutput=NameTest.moc -P Slots.cmake

cmake_path(GET input STEM class)
file(READ "${input}" text)
string(REGEX REPLACE "^.*\nprivate slots:" "" text "${text}")
string(REGEX REPLACE "\n(private:|};).*" "" text "${text}")
string(REGEX MATCHALL "\n    void [A-Za-z0-9_]+\\(\\)" names "${text}")
if(NOT names)
    message(FATAL_ERROR "${input} has no private slots")
endif()
list(TRANSFORM names REPLACE "\n    void (.*)\\(\\)"
     "\n        {\"\\1\", call<&${class}::\\1>},")
list(JOIN names "" names)
file(WRITE "${output}" "template <> struct parlor::test::standin::SlotsOf<${class}> {
    template <auto slot> static void call(QObject& test) { std::invoke(slot, static_cast<${class}&>(test)); }
    static inline const bool registered = registerSlots(\"${class}\", {${names}});
};
")
