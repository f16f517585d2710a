# find_package(pgolens) gives one function:
#
#   pgolens_enable(TARGET [KEY[=VALUE]...])
#
# builds TARGET as PGOLENS_MODE says.  Each KEY[=VALUE] is an argument of the plugin.  The project's
# docs/flags.md has the rest.
if(CMAKE_VERSION VERSION_LESS 3.17)
  set(pgolens_FOUND FALSE)
  set(pgolens_NOT_FOUND_MESSAGE "pgolens needs CMake 3.17 or later")
  return()
endif()
cmake_policy(VERSION 3.17)

set(PGOLENS_MODE off CACHE STRING "Profile-guided optimisation: off, generate or use")
set_property(CACHE PGOLENS_MODE PROPERTY STRINGS off generate use)
set(PGOLENS_PROFILES "" CACHE PATH "The build folder that was trained, if it is not this one")

# Looks where `make install` puts the plugin for this project's compiler.
function(_pgolens_find_tools)
  foreach(language C CXX Fortran)
    if(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
      set(compiler "${CMAKE_${language}_COMPILER}")
      string(REGEX MATCH "^[0-9]+" major "${CMAKE_${language}_COMPILER_VERSION}")
    elseif(CMAKE_${language}_COMPILER_ID)
      message(FATAL_ERROR "pgolens needs GCC, but the ${language} compiler is "
        "${CMAKE_${language}_COMPILER_ID}: set PGOLENS_MODE to off")
    endif()
  endforeach()
  execute_process(COMMAND "${compiler}" -dumpmachine
    OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(COMMAND "${compiler}" -print-file-name=plugin
    OUTPUT_VARIABLE gcc_plugins OUTPUT_STRIP_TRAILING_WHITESPACE)
  get_filename_component(prefix "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)

  find_file(PGOLENS_PLUGIN pgolens.so
    PATHS "${prefix}/lib/pgolens/${machine}/${major}" "${gcc_plugins}"
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The full path of pgolens.so")
  if(NOT EXISTS "${PGOLENS_PLUGIN}" OR NOT IS_ABSOLUTE "${PGOLENS_PLUGIN}")
    message(FATAL_ERROR "pgolens has no plugin for ${compiler}: run `make install "
      "TARGET_GCC=${compiler}` in its source, or set PGOLENS_PLUGIN to the full path of pgolens.so")
  endif()
  get_filename_component(beside_plugin "${PGOLENS_PLUGIN}" DIRECTORY)
  find_program(PGOLENS_COMMAND pgolens HINTS "${beside_plugin}" "${prefix}/bin"
    NO_CMAKE_FIND_ROOT_PATH DOC "The pgolens command")
  if(NOT PGOLENS_COMMAND)
    message(FATAL_ERROR "The pgolens command is missing: set PGOLENS_COMMAND to its path")
  endif()
endfunction()

# Puts PROFILES, which are relative to TRAINED, beside this build's objects, in place of the copies
# made last time.  Naming the folder in -fprofile-use would tie them to one absolute path.
function(_pgolens_borrow trained profiles)
  foreach(profile IN LISTS profiles)
    if(EXISTS "${CMAKE_BINARY_DIR}/${profile}" AND NOT profile IN_LIST _PGOLENS_BORROWED)
      message(FATAL_ERROR "PGOLENS_PROFILES would replace ${CMAKE_BINARY_DIR}/${profile}, which "
        "was trained here: remove this folder's profiles, or leave PGOLENS_PROFILES empty")
    endif()
  endforeach()
  foreach(profile IN LISTS _PGOLENS_BORROWED)
    if(NOT profile IN_LIST profiles)
      file(REMOVE "${CMAKE_BINARY_DIR}/${profile}")
    endif()
  endforeach()
  set(_PGOLENS_BORROWED "${profiles}" CACHE INTERNAL "Profiles copied from PGOLENS_PROFILES")
  foreach(profile IN LISTS profiles)
    configure_file("${trained}/${profile}" "${CMAKE_BINARY_DIR}/${profile}" COPYONLY)
  endforeach()
endfunction()

# Makes the summary, has CMake run again when a profile changes, and gives the flags that use it.
function(_pgolens_summarise flags_variable)
  get_filename_component(here "${CMAKE_BINARY_DIR}" REALPATH)
  set(trained "${here}")
  if(PGOLENS_PROFILES)
    get_filename_component(trained "${PGOLENS_PROFILES}" REALPATH)
  endif()
  string(FIND "${here}" "${trained}/" position)
  if(position EQUAL 0)
    message(FATAL_ERROR "PGOLENS_PROFILES may not hold this build folder: the copies of its "
      "profiles would count twice")
  elseif(trained STREQUAL here)
    _pgolens_borrow("" "")
  endif()

  set(summary "${CMAKE_BINARY_DIR}/pgolens.summary")
  execute_process(COMMAND "${PGOLENS_COMMAND}" summary -o "${summary}.new" "${trained}"
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE complaints)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "PGOLENS_MODE is use, but ${trained} gives no summary: build with "
      "PGOLENS_MODE=generate, and run the program first.\n${complaints}")
  elseif(complaints)
    message(WARNING "${complaints}")
  endif()
  # Objects depend on the summary, so an equal one keeps its time.
  execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${summary}.new" "${summary}")
  file(REMOVE "${summary}.new")

  string(REGEX REPLACE "[[*?]" "[\\0]" pattern "${trained}")
  file(GLOB_RECURSE profiles CONFIGURE_DEPENDS RELATIVE "${trained}" "${pattern}/*.gcda")
  if(NOT trained STREQUAL here)
    _pgolens_borrow("${trained}" "${profiles}")
  endif()

  # A profile can change an object and leave the summary as it was, and so can a new plugin.
  list(TRANSFORM profiles PREPEND "${trained}/" OUTPUT_VARIABLE inputs)
  list(APPEND inputs "${PGOLENS_PLUGIN}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  file(SHA256 "${summary}" hash)
  foreach(input IN LISTS inputs)
    file(SHA256 "${input}" part)
    string(SHA256 hash "${hash}${part}")
  endforeach()
  string(SUBSTRING "${hash}" 0 32 hash)
  set(${flags_variable} "-fplugin-arg-pgolens-summary=${summary}"
    "-fplugin-arg-pgolens-summary-hash=${hash}" PARENT_SCOPE)
endfunction()

function(pgolens_enable target)
  string(TOLOWER "${PGOLENS_MODE}" mode)
  if(NOT mode MATCHES "^(off|generate|use)$")
    message(FATAL_ERROR "PGOLENS_MODE is '${PGOLENS_MODE}'; it may be off, generate or use")
  elseif(NOT mode STREQUAL "use")
    _pgolens_borrow("" "")
  endif()
  if(mode STREQUAL "off")
    return()
  endif()

  get_property(prepared GLOBAL PROPERTY _PGOLENS_SUMMARY_FLAGS SET)
  if(NOT prepared)
    _pgolens_find_tools()
    set(summary_flags "")
    if(mode STREQUAL "use")
      _pgolens_summarise(summary_flags)
    endif()
    set_property(GLOBAL PROPERTY _PGOLENS_SUMMARY_FLAGS "${summary_flags}")
  endif()
  get_property(summary_flags GLOBAL PROPERTY _PGOLENS_SUMMARY_FLAGS)

  set(stage_flags "-fplugin=${PGOLENS_PLUGIN}" "-fprofile-${mode}")
  set(arguments ${ARGN})
  list(TRANSFORM arguments PREPEND -fplugin-arg-pgolens-)
  foreach(flag IN LISTS stage_flags arguments summary_flags)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:${flag}>")
  endforeach()

  # The link needs libgcov in training, and the plugin under -flto.
  get_target_property(type ${target} TYPE)
  if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
    # Unlike link options, these pass through a PRIVATE dependency under every policy.  CMake does
    # not quote them.
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES
      "$<BUILD_INTERFACE:-fplugin=\"${PGOLENS_PLUGIN}\">"
      "$<$<STREQUAL:${mode},generate>:-fprofile-generate>")
  else()
    target_link_options(${target} PRIVATE ${stage_flags} ${arguments})
  endif()
endfunction()
