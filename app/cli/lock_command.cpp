#include "app/cli/lock_command.h"

#include "app/cli/bake_task.h"
#include "core/base/append.h"
#include "core/io/export/lock_writing.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/input_file.h"
#include "core/io/project/lock_file.h"
#include "core/level/lock_making.h"

namespace scarp::cli {
namespace {

class LockCommand : public Command {
public:
    std::string name() const override { return "lock"; }
    std::string help() const override { return "Lock a layer, or the rocks of an earlier export"; }

    std::vector<Option> options() override {
        std::vector<Option> all{
            {"-o,--output", "FILE.scarplock", "Holds the locked rocks", &output_, true},
            {"--layer", "NAME", "Locks this layer's rocks as they are now", &layer_},
            {"--placements", "ROCKS.json",
             "Locks the rocks of this placement file, and their layers", &placements_}};
        append(all, task_.options());
        return all;
    }

    void run() override {
        if (layer_.has_value() == placements_.has_value()) {
            throw UsageError("lock needs either --layer NAME or --placements ROCKS.json");
        }
        if (!task_.savesProject()) {
            throw UsageError("lock needs a project to save the lock in: --save-project FILE");
        }
        const Path output = pathArgument("-o", output_.value_or(""));
        if (extensionOf(output) != lockExtension) {
            throw Error(pathText(output) + ": the extension must be ." + lockExtension);
        }
        const auto add = [&](FileBatch& batch, Project& project, const Dressing& dressing,
                             const SourceFiles& sources) {
            const NewLock made = lockOf(output, project, dressing);
            addLockFile(batch, made, project, sources);
            project.locks.push_back(made.lock);
            return std::vector<ExportedFile>();
        };
        task_.run(task_.read(), BakeOutputs{{output}, add});
    }

private:
    NewLock lockOf(const Path& output, const Project& project, const Dressing& dressing) const {
        if (layer_) {
            const LayerId id = project.layers[indexOfLayerNamed(project.layers, *layer_)].id;
            return {{output, {id}}, rocksToLock(dressing, id)};
        }
        const Heightfield& terrain = *dressing.scene().terrain;
        return lockOfPlacements(
            output,
            loadPlacements(pathArgument("--placements", *placements_), terrain,
                           project.heightmapOptions.originOr(terrain.ownOrigin())),
            project);
    }

    BakeTask task_;
    Text output_;
    Text layer_;
    Text placements_;
};

} // namespace

std::unique_ptr<Command> makeLockCommand() {
    return std::make_unique<LockCommand>();
}

} // namespace scarp::cli
