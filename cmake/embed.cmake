# A script that writes FILES to OUTPUT as the C array SYMBOL. Each is named by its path in FOLDER.
#   STRIP       drops // comments
#   BARE_NAMES  drops the extension from each name
set(arrays "")
set(entries "")
set(index 0)
foreach(path IN LISTS FILES)
    if(STRIP)
        file(READ ${path} text)
        string(REGEX REPLACE "\n *//[^\n]*" "" text "${text}")
        string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
        string(HEX "${text}" hex)
    else()
        file(READ ${path} hex HEX)
    endif()
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")

    file(RELATIVE_PATH name ${FOLDER} ${path})
    if(BARE_NAMES)
        cmake_path(REMOVE_EXTENSION name)
    endif()
    string(APPEND arrays "static const _Alignas(8) unsigned char file${index}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", (const char *)file${index}, sizeof file${index} - 1},\n")
    math(EXPR index "${index} + 1")
endforeach()

file(WRITE ${OUTPUT} "#include \"base/embedded.h\"\n${arrays}"
                     "const hh_embedded_file ${SYMBOL}[] = {\n${entries}    {0},\n};\n")
