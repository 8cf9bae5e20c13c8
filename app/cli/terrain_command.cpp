#include "app/cli/terrain_command.h"

#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/base/parallel.h"
#include "core/io/export/output_checks.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/little_endian.h"
#include "core/io/json/json_text.h"
#include "core/io/project/scene_loader.h"
#include "core/io/terrain/heightmap.h"
#include "core/io/terrain/world_overview.h"

namespace scarp::cli {
namespace {

std::string encodeHeights(const Heightfield& terrain) {
    std::string bytes;
    bytes.reserve(terrain.heights().values().size_bytes());
    for (const float height : terrain.heights().values()) {
        appendLittleEndian(bytes, height);
    }
    return bytes;
}

std::string describeTerrain(const WorldOverview& overview) {
    const LoadedHeightmap& loaded = overview.read;
    return json::tallObject({{"columns", std::to_string(cellCountsOf(overview.cells).x() + 1)},
                             {"rows", std::to_string(cellCountsOf(overview.cells).y() + 1)},
                             {"cell_size", formatNumber(loaded.terrain->cellSize())},
                             {"min_height", formatNumber(overview.lowest)},
                             {"max_height", formatNumber(overview.highest)},
                             {"holes", std::to_string(overview.holes)},
                             {"origin", json::numbers(loaded.used.origin)},
                             {"read_as", json::text(loaded.format)},
                             {"warnings", json::tallList(json::texts(loaded.warnings))}}) +
           '\n';
}

class TerrainCommand : public Command {
public:
    std::string name() const override { return "terrain"; }
    std::string help() const override { return "Print what was read from a terrain, as JSON"; }

    std::vector<Option> options() override {
        std::vector<Option> all = input_.options();
        all.insert(all.begin(), {"-o,--output", "FILE.r32",
                                 "Writes the heights as float32 metres, NaN for holes", &output_});
        return all;
    }

    void run() override {
        const Input input = input_.read();
        const Path file = output_ ? pathArgument("-o", *output_) : Path();
        if (output_) {
            if (lowerCase(pathText(file.extension())) != ".r32") {
                throw Error(pathText(file) + ": the extension must be .r32");
            }
            checkOutputs({file}, namedSourcesOf(input.project));
        }
        WorldOverview overview;
        LoadedHeightmap& loaded = overview.read;
        withThreads(input.threads, [&] {
            SourceRecorder recorder;
            const auto world = SceneLoader().worldOf(input.project);
            overview = overviewOf(*world, 1);
            if (output_) {
                loaded.terrain = world->isOneMap() ? loaded.terrain : world->readWhole().terrain;
                checkOutputs({file}, recorder.files());
            }
        });
        dropConfirmedGuesses(input.project, loaded.warnings);
        loaded.warnings.insert(loaded.warnings.end(), input.warnings.begin(), input.warnings.end());
        FileBatch batch;
        if (output_) {
            batch.add(file, encodeHeights(*loaded.terrain));
        }
        printResult(describeTerrain(overview));
        batch.commit();
        printWarnings(loaded.warnings);
    }

private:
    InputOptions input_;
    Text output_;
};

} // namespace

std::unique_ptr<Command> makeTerrainCommand() {
    return std::make_unique<TerrainCommand>();
}

} // namespace scarp::cli
