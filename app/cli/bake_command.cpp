#include "app/cli/bake_command.h"

#include "app/cli/bake_task.h"
#include "app/cli/export_options.h"

namespace scarp::cli {
namespace {

class BakeCommand : public Command {
public:
    std::string name() const override { return "bake"; }
    std::string help() const override { return "Dress a terrain and export the rocks"; }

    std::vector<Option> options() override {
        std::vector<Option> all = export_.options();
        for (Option& option : task_.options()) {
            all.push_back(std::move(option));
        }
        return all;
    }

    void run() override {
        ExportOptions::Targets targets = export_.targets();
        Input input = task_.read();
        if (targets.empty() && !task_.savesAnything()) {
            targets = {input.project.exporting.files, input.project.exporting.rockMask};
            if (targets.empty()) {
                throw UsageError("bake needs a file to write: -o FILE");
            }
        }
        export_.apply(input, targets.files);
        checkExport(input.project, targets.files, targets.rockMask);
        std::vector<Path> files = targets.files;
        if (!targets.rockMask.empty()) {
            files.push_back(targets.rockMask);
        }
        const auto add = [&](FileBatch& batch, const Project& project, const Evaluation& result) {
            return addExports(batch, project, result, targets.files, targets.rockMask).files;
        };
        task_.run(input, {files, add});
    }

private:
    BakeTask task_;
    ExportOptions export_;
};

} // namespace

std::unique_ptr<Command> makeBakeCommand() {
    return std::make_unique<BakeCommand>();
}

} // namespace scarp::cli
