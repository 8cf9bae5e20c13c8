#include "core/io/world/farm_job.h"

#include "core/base/text.h"
#include "core/io/json/json_text.h"

namespace scarp {
namespace {

std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    }
    return word + '\'';
}

std::string slurmScript(const FarmJob& job, const std::string& directives,
                        const std::string& arguments) {
    return "#!/bin/sh\n" + directives + "exec " + shellWord(job.program) + " bake " +
           shellWord(pathText(job.projectFile())) + ' ' + arguments + '\n';
}

std::string slurmPartsScript(const FarmJob& job) {
    const std::string count = std::to_string(job.parts);
    return slurmScript(
        job,
        "#SBATCH --job-name=scarp-parts\n#SBATCH --array=1-" + count +
            "\n#SBATCH --output=part_%a.log\n",
        R"(--threads "${SLURM_CPUS_ON_NODE:-0}" --part "$SLURM_ARRAY_TASK_ID/)" + count + '"' +
            (job.cacheFolder.empty() ? "" : " --cache " + shellWord(pathText(job.cacheFolder))));
}

constexpr const char* submitScript = R"script(#!/bin/sh
# Submits every part to Slurm, and then the last step, which writes finish.log.
# To run some parts again, name them: sh submit.sh 3,7
set -eu
cd "$(dirname "$0")"
parts=$(sbatch --parsable ${1:+"--array=$1"} parts.sbatch)
sbatch --dependency="afterany:${parts%%;*}" finish.sbatch
)script";

std::string openJdStep(const std::string& name, json::Members members,
                       std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"bake", "{{Param.Project}}"});
    const std::string action = json::object({{"command", json::text("{{Param.Program}}")},
                                             {"args", json::list(json::texts(arguments))}});
    members.insert(members.begin(), {"name", json::text(name)});
    members.emplace_back("script",
                         json::tallObject({{"actions", json::tallObject({{"onRun", action}})}}));
    return json::tallObject(members);
}

/// The user's text is only in the defaults of parameters, where no braces are read.
std::string openJdTemplate(const FarmJob& job) {
    const std::string count = std::to_string(job.parts);
    const auto textParameter = [](const char* name, const std::string& value) {
        return json::object({{"name", json::text(name)},
                             {"type", json::text("STRING")},
                             {"default", json::text(value)}});
    };
    std::vector parameters{
        json::object({{"name", json::text("Project")},
                      {"type", json::text("PATH")},
                      {"objectType", json::text("FILE")},
                      {"dataFlow", json::text("IN")},
                      {"default", json::text(pathText(job.projectFile().filename()))}}),
        textParameter("Program", job.program)};
    std::vector<std::string> arguments{"--part", "{{Task.Param.Part}}/" + count};
    if (!job.cacheFolder.empty()) {
        parameters.push_back(textParameter("Cache", pathText(job.cacheFolder)));
        arguments.insert(arguments.end(), {"--cache", "{{Param.Cache}}"});
    }
    const std::string part = json::object({{"name", json::text("Part")},
                                           {"type", json::text("INT")},
                                           {"range", json::text("1-" + count)}});
    const std::vector steps{
        openJdStep("Parts",
                   {{"parameterSpace",
                     json::tallObject({{"taskParameterDefinitions", json::tallList({part})}})}},
                   arguments),
        openJdStep(
            "Finish",
            {{"dependencies", json::list({json::object({{"dependsOn", json::text("Parts")}})})}},
            {"--finish", count})};
    return json::tallObject({{"specificationVersion", json::text("jobtemplate-2023-09")},
                             {"name", json::text("Scarp bake")},
                             {"parameterDefinitions", json::tallList(parameters)},
                             {"steps", json::tallList(steps)}}) +
           '\n';
}

} // namespace

std::map<Path, std::string> encodeFarmJob(const FarmJob& job) {
    return {{job.folder / "parts.sbatch", slurmPartsScript(job)},
            {job.folder / "finish.sbatch",
             slurmScript(job, "#SBATCH --job-name=scarp-finish\n#SBATCH --output=finish.log\n",
                         "--finish " + std::to_string(job.parts))},
            {job.submitFile(), submitScript},
            {job.templateFile(), openJdTemplate(job)}};
}

} // namespace scarp
