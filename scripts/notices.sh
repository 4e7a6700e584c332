#!/usr/bin/env bash
# Usage: notices.sh NAME...     Prints the licence notices of the libraries that went into a package.
#
# The texts come from the very packages that were built with, so that they cannot go stale.
source "$(dirname "$0")/common.sh"

heading() {
  printf '\n%s\n%s\n\n' "$1" "${1//?/=}"
}

# stanza PACKAGE FIRST_LINE: one paragraph of a Debian copyright file, for those that run to
# thousands of lines about files that we do not ship.
stanza() {
  awk -v start="$2" -v RS= 'index($0, start "\n") == 1 { print $0 "\n"; found = 1 }
    END { exit !found }' "/usr/share/doc/$1/copyright" | sed 's/^ \.$//'
}

echo "This package contains parts of the following works, each under its own licence."
for name in "$@"; do
  case $name in
    json)
      heading "JSON for Modern C++ (https://github.com/nlohmann/json)"
      cat /usr/share/doc/nlohmann-json3-dev/copyright
      ;;
    utfcpp)
      heading "UTF8-CPP (https://github.com/nemtrif/utfcpp)"
      cat /usr/share/doc/libutfcpp-dev/copyright
      ;;
    cli11)
      heading "CLI11 (https://github.com/CLIUtils/CLI11)"
      cat /usr/share/doc/libcli11-dev/copyright
      ;;
    boost)
      heading "Boost (https://www.boost.org)"
      stanza "$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)" 'License: BSL-1.0'
      ;;
    gcc)
      heading "GCC's runtime libraries, under the GPL with the GCC Runtime Library Exception"
      sed -n '/^GCC RUNTIME LIBRARY EXCEPTION/,/the license of GCC\./p' \
        /usr/share/doc/libstdc++6/copyright | grep ''
      ;;
    mingw)
      heading "MinGW-w64's runtime, in the Windows library (https://www.mingw-w64.org)"
      cat /usr/share/doc/mingw-w64-common/copyright
      ;;
    emscripten)
      heading "Emscripten's runtime, with musl and libc++ (https://emscripten.org)"
      cat /usr/share/doc/emscripten/copyright /usr/share/common-licenses/Apache-2.0
      ;;
    fraunces)
      heading "The typeface Fraunces (https://github.com/undercasetype/Fraunces)"
      cat tangle/web/node_modules/@fontsource-variable/fraunces/LICENSE
      ;;
    *) die "no notice is known for '$name'" ;;
  esac
done
