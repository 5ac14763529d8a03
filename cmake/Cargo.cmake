# The target m3_water_cargo, the files that it makes (cargo_shared, cargo_import, cargo_static), and the
# system_libraries that the static one needs.
set(profile release)
if(DEFINED ENV{M3_WATER_PROFILE})
    set(profile "$ENV{M3_WATER_PROFILE}")
endif()
if(DEFINED ENV{CARGO_TARGET_DIR})
    get_filename_component(target_dir "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
elseif(PROJECT_IS_TOP_LEVEL)
    set(target_dir "${PROJECT_SOURCE_DIR}/target")
else()
    set(target_dir "${PROJECT_BINARY_DIR}/cargo")
endif()
set(M3_WATER_PROFILE "${profile}" CACHE STRING "The cargo profile: release or dev")
set(M3_WATER_TARGET_DIR "${target_dir}" CACHE PATH "Where cargo builds")

find_program(M3_WATER_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT M3_WATER_CARGO)
    message(FATAL_ERROR "m3_water is built by cargo (Rust 1.94 or later). Install it, or use a release archive.")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/RustTarget.cmake")

set(target_dir "${M3_WATER_TARGET_DIR}")
set(cargo_options --lib --locked --profile ${M3_WATER_PROFILE})
if(NOT M3_WATER_BUILT_IN_WORLD)
    # The libraries have the same names whatever their features, so these get a folder of their own.
    string(APPEND target_dir "/small")
    list(APPEND cargo_options --no-default-features)
endif()
list(APPEND cargo_options --target-dir "${target_dir}")
string(REGEX REPLACE "^dev$" debug profile_dir "${M3_WATER_PROFILE}")
list(LENGTH rust_targets target_count)
if(target_count GREATER 1)
    set(cargo_dir "${PROJECT_BINARY_DIR}/universal")
else()
    cmake_path(APPEND target_dir ${rust_targets} ${profile_dir} OUTPUT_VARIABLE cargo_dir)
endif()

set(cargo_shared "${cargo_dir}/libm3_water${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(cargo_static "${cargo_dir}/libm3_water.a")
set(cargo_import "")
set(system_libraries m)
if(WIN32)
    set(cargo_shared "${cargo_dir}/m3_water.dll")
    set(cargo_import "${cargo_dir}/libm3_water.dll.a")
    set(system_libraries ntdll userenv ws2_32 dbghelp)
    if(MSVC)
        set(cargo_import "${cargo_shared}.lib")
        set(cargo_static "${cargo_dir}/m3_water.lib")
    endif()
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(system_libraries pthread dl m)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Android")
    set(system_libraries dl log m)
endif()

# Unlike RUSTFLAGS, the options of "cargo rustc" reach this library alone, and leave the user's flags as they are.
set(cargo "${CMAKE_COMMAND}" -E env ${cargo_environment} "${M3_WATER_CARGO}" rustc ${cargo_options})
set(commands "")
foreach(target IN LISTS rust_targets)
    list(APPEND commands COMMAND ${cargo} --target ${target} -- ${rustc_options})
endforeach()
if(NOT rust_targets)
    set(commands COMMAND ${cargo} -- ${rustc_options})
elseif(target_count GREATER 1)
    find_program(M3_WATER_LIPO lipo REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    file(MAKE_DIRECTORY "${cargo_dir}")
    foreach(library "${cargo_shared}" "${cargo_static}")
        get_filename_component(name "${library}" NAME)
        list(TRANSFORM rust_targets PREPEND "${target_dir}/" OUTPUT_VARIABLE slices)
        list(TRANSFORM slices APPEND "/${profile_dir}/${name}")
        # Only a library that has changed is replaced, so that nothing is linked again for no reason.
        list(APPEND commands COMMAND "${M3_WATER_LIPO}" -create ${slices} -output "${library}.new"
            COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${library}.new" "${library}")
    endforeach()
endif()

# It always runs; cargo knows what is up to date.
add_custom_target(m3_water_cargo ALL ${commands}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS "${cargo_shared}" "${cargo_static}" ${cargo_import}
    USES_TERMINAL VERBATIM)
# For scripts/make-release.
set(M3_WATER_BUILT_TARGETS "${rust_targets}" CACHE INTERNAL "")
