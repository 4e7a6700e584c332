# The WebAssembly module: build/web/tangle.js and tangle.wasm. Its interface is in the .d.ts files.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tangle ${sources})
bight_configure(tangle)
set_target_properties(tangle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
foreach(part tangle_rules tangle_classic tangle_editor)
  if(TARGET ${part})
    target_link_libraries(tangle PRIVATE ${part})
  endif()
endforeach()

# For the first load's sake, what takes little or none of a rope game's frame is built for size.
# Emscripten then turns inlining off, even where a call is larger than what it calls.
foreach(part bight_formats tangle_editor tangle_classic tangle)
  if(TARGET ${part})
    target_compile_options(${part} PRIVATE -Oz -finline-functions)
  endif()
endforeach()

# The rest is built for speed only where that costs little size, but for the engine's kernels.
foreach(part bight tangle_rules)
  target_compile_options(${part} PRIVATE -Os -finline-functions)
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/engine/src/kernels/baseline.cpp
  TARGET_DIRECTORY bight PROPERTIES COMPILE_OPTIONS -O2)

# Without DYNAMIC_EXECUTION=0 the module would call eval, which a strict page refuses.
target_link_options(tangle PRIVATE
  --bind --no-entry -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createTangle -sENVIRONMENT=web,worker
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)

# Debian's Emscripten keeps its JavaScript parser where only Debian's own Node.js looks.
set_target_properties(tangle PROPERTIES
  CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;--modify;NODE_PATH=path_list_append:/usr/share/nodejs")
