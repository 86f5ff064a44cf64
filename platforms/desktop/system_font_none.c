#include "system_font.h"

host_font *const DESKTOP_FONT = NULL;
