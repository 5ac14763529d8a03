# Makes a target of a library that is already built. The installed package uses it too.
function(m3_water_import target type file import_library include_dirs system_libraries)
    add_library(${target} ${type} IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION "${file}"
        IMPORTED_IMPLIB "${import_library}"
        INTERFACE_INCLUDE_DIRECTORIES "${include_dirs}"
        INTERFACE_LINK_LIBRARIES "${system_libraries}")
    # From the library's own name, CMake knows to give a program the run path that finds it.
    get_filename_component(name "${file}" NAME)
    if(type STREQUAL "SHARED" AND APPLE)
        set_target_properties(${target} PROPERTIES IMPORTED_SONAME "@rpath/${name}")
    elseif(type STREQUAL "SHARED" AND NOT WIN32)
        set_target_properties(${target} PROPERTIES IMPORTED_SONAME "${name}")
    endif()
endfunction()
