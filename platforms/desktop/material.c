#include "material.h"

#include <stdlib.h>

#include "common/replay_file.h"
#include "console.h"
#include "formats/pack.h"
#include "opening.h"
#include "replay/verifier.h"

// People edit replays to see what happens, so this is no failure.
static void warn_if_it_differs(const char *path, const tape *replay) {
    static verifier checker;
    if (tape_check_count(replay) > 0 && verifier_run(&checker, replay) == VERDICT_DIFFERS) {
        lander_error complaint = verifier_complaint(&checker, replay);
        report_error(path, &complaint);
    }
}

bool material_load(material *loaded, const options *given) {
    *loaded = (material){.shapes = lander_builtin_shapes()};
    lander_error error;
    if (!replay_file_load(given->files[0], &loaded->replay, &error))
        return report_error(given->files[0], &error);
    warn_if_it_differs(given->files[0], &loaded->replay);
    if (!given->shapes)
        return true;
    loaded->pack = load_shapes(given->shapes);
    if (!loaded->pack) {
        material_free(loaded);
        return false;
    }
    loaded->shapes = &loaded->pack->shapes;
    loaded->enemy_shapes = pack_enemies(loaded->pack);
    return true;
}

void material_free(material *loaded) {
    tape_free(&loaded->replay);
    free(loaded->pack);
}
