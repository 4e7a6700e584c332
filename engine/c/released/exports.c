/* Release 0.1.0 exported the calls of `c_sized.h` under their short names. Compiling them against
 * that release's structs makes each pass the sizes that its callers have. */
#include "c.h"

#define BIGHT_INLINE BIGHT_API
#include "bight/c_sized.h"
