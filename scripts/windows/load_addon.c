/* Usage: load_addon DLL
 *
 * Debian has no Godot for Windows, so this stands in for it: it loads the addon's library, and
 * calls its entry point with an empty interface. The library must ask for functions, and then
 * decline. */
#include <stdbool.h>
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#define LoadLibraryA(path) dlopen(path, RTLD_NOW)
#define GetProcAddress dlsym
#endif

typedef bool (*Entry)(void* (*get_procedure)(const char*), void* library, void* initialization);

static int asked = 0;

static void* get_procedure(const char* name) {
    asked += name[0] != '\0';
    return NULL;
}

int main(int argc, char** argv) {
    void* const library = argc == 2 ? LoadLibraryA(argv[1]) : NULL;
    const Entry entry = library ? (Entry)GetProcAddress(library, "bight_godot_init") : NULL;
    if (!entry) {
        fputs("The library does not load, or has no entry point.\n", stderr);
        return 1;
    }

    void* initialization[4] = {0};
    const bool accepted = entry(get_procedure, NULL, initialization);
    printf("The addon asked for %d of Godot's functions.\n", asked);
    return !accepted && asked > 0 && initialization[2] ? 0 : 1;
}
