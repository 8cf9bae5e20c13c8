#include "app/cli/bake_command.h"

#include "app/cli/job.h"
#include "core/io/export/export.h"

namespace scarp::cli {
namespace {

class BakeCommand : public Command {
public:
    std::string name() const override { return "bake"; }
    std::string help() const override { return "Dress a terrain and export the rocks"; }

    std::vector<Option> options() override {
        std::string help = "Repeatable. The extension picks the format:";
        for (const ExportFormat& format : exportFormats()) {
            help += " " + format.extension;
        }
        std::vector<Option> all = job_.options();
        all.insert(all.begin(), {"-o,--output", "FILE", help, &outputs_});
        return all;
    }

    void run() override {
        if (outputs_.empty() && !job_.savesAnything()) {
            throw UsageError("bake needs a file to write: -o FILE");
        }
        std::vector<Path> files;
        for (const std::string& output : outputs_) {
            checkExportFormat(files.emplace_back(pathArgument("-o", output)));
        }
        job_.run({files, encodeRocks});
    }

private:
    Job job_;
    Texts outputs_;
};

} // namespace

std::unique_ptr<Command> makeBakeCommand() {
    return std::make_unique<BakeCommand>();
}

} // namespace scarp::cli
