#include "tests/bench/maps.h"

#include <QTemporaryDir>

#include <iostream>

// scarp_bench [--benchmark_filter=REGEX ...] [MAP.r16 | PROJECT.scarp ...]
int main(int count, char** arguments) {
    using namespace scarp;
    try {
        benchmark::Initialize(&count, arguments);
        const QTemporaryDir folder;
        const Path scratch = pathFromText(folder.path().toStdString());
        std::vector<Path> files(arguments + 1, arguments + count);
        if (files.empty()) {
            files = {bench::writeTerraces(513, scratch), bench::writeTerraces(2049, scratch)};
        }
        for (const Path& file : files) {
            bench::registerOn(bench::mapOf(file, scratch));
        }
        benchmark::RunSpecifiedBenchmarks();
        benchmark::Shutdown();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
