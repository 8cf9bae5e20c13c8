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
        const std::vector<Option> large{
            {"--cache", "FOLDER",
             "Keeps the rocks there, so that a later bake redoes only what changed", &cache_},
            {"--part", "K/N",
             "Bakes and writes only the K-th of N shares of the files for streaming cells", &part_},
            {"--finish", "N", "Checks that all N parts are done, and writes the index", &finish_}};
        for (const Option& option : large) {
            all.emplace_back(option).group = "Large worlds";
        }
        return all;
    }

    void run() override {
        if (part_ && finish_) {
            throw UsageError("--finish comes after the parts, in a run of its own");
        }
        export_.checkNames();
        Input input = task_.read();
        BakePlan plan{export_.apply(input, !task_.savesAnything())};
        if (cache_) {
            plan.cacheFolder = pathArgument("--cache", *cache_);
        }
        if (part_) {
            plan.part = parseOption("--part", *part_, parseBakePart);
        }
        if (finish_) {
            plan.partsToFinish = parseOption("--finish", *finish_, parsePartCount);
        }
        task_.run(input, plan);
    }

private:
    BakeTask task_;
    ExportOptions export_;
    Text cache_;
    Text part_;
    Text finish_;
};

} // namespace

std::unique_ptr<Command> makeBakeCommand() {
    return std::make_unique<BakeCommand>();
}

} // namespace scarp::cli
