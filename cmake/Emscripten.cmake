# The toolchain file of whichever Emscripten is on the PATH.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "Emscripten is not installed: em-config is not on the PATH.")
endif()
include(${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)
