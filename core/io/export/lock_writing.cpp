#include "core/io/export/lock_writing.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/export/output_checks.h"
#include "core/io/files/file_batch.h"
#include "core/io/project/lock_file.h"
#include "core/project/layer_edits.h"

namespace scarp {

NewLock lockOfPlacements(const Path& file, PlacedRocks placed, const Project& project) {
    std::vector<LayerId> ids;
    ids.reserve(placed.layers.size());
    for (const std::string& name : placed.layers) {
        ids.push_back(
            project.layers[name.empty() ? 0 : indexOfLayerNamed(project.layers, name)].id);
    }
    for (Placement& rock : placed.rocks) {
        rock.layer = ids[rock.layer];
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return {{file, ids}, {std::move(placed.prefabs), std::move(placed.rocks)}};
}

void addLockFile(FileBatch& batch, const NewLock& made, const Project& project,
                 const SourceFiles& sources) {
    if (made.rocks.rocks.empty()) {
        throw Error(Message::tr("there are no rocks to lock"));
    }
    for (const LayerId id : made.lock.layers) {
        if (lockOfLayer(project, id)) {
            throw Error(
                Message::tr("the layer %1 is locked already",
                            {inQuotes(project.layers[indexOfLayer(project.layers, id)].name)}));
        }
    }
    checkOutputs({made.lock.file}, sources);
    batch.add(made.lock.file, checkedLockBytes(made.rocks, made.lock.file));
}

} // namespace scarp
