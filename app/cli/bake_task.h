#pragma once

#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/io/export/export.h"
#include "core/io/files/file_batch.h"
#include "core/io/world/world_export.h"

#include <functional>

namespace scarp::cli {

/// A command's own files.
struct BakeOutputs {
    std::vector<Path> files;

    /// Adds them to the batch, and returns those that are exports of rocks. The project is saved
    /// as this leaves it.
    std::function<std::vector<ExportedFile>(FileBatch&, Project&, const Dressing&,
                                            const SourceFiles&)>
        add;

    /// The stage after which to stop, as [LAYER/]ID; by default, every layer runs whole.
    Text lastStage = {};
};

/// What a bake exports, and how.
struct BakePlan {
    std::vector<ExportSetup> setups;
    Path cacheFolder = {}; ///< Or empty.
    std::optional<BakePart> part = {};
    std::optional<int> partsToFinish = {};
};

/// What the commands that dress a terrain share: reading INPUT, running the recipe, the report,
/// saving the project and the preset, and writing every file or none.
class BakeTask {
public:
    std::vector<Option> options();

    /// Whether the options ask for a file besides the command's own.
    bool savesAnything() const { return report_ || saveProject_ || savePreset_; }

    bool savesProject() const { return saveProject_.has_value(); }

    Input read() const { return input_.read(); }
    /// Dresses the world as one map, or an area of one that is too large.
    void run(const Input& input, const BakeOutputs& outputs) const;

    /// Exports the whole world, in windows if need be.
    void run(const Input& input, const BakePlan& plan) const;

private:
    void checkFiles(const Input& input, std::vector<Path> files, const SourceFiles& sources) const;
    void bake(Input input, const BakePlan& plan, const std::vector<Path>& files) const;
    void dress(Input& input, const LoadedScene& loaded, const BakeOutputs& outputs,
               std::optional<ProgressBar>& progress) const;
    void dressInWindows(Input& input, const LoadedScene& loaded, WorldDresser& dresser,
                        const BakePlan& plan, std::optional<ProgressBar>& progress) const;

    /// Adds the report, the project and the preset, and writes the batch.
    void commit(FileBatch& batch, Input& input, const LoadedScene& loaded, const BakeTotals& totals,
                const std::vector<ExportedFile>& exports) const;

    InputOptions input_;
    Text report_;
    Text saveProject_;
    Text savePreset_;
};

} // namespace scarp::cli
