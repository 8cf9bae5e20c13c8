#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>
#include <string>

namespace scarp::test {

bool addSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept;

/// Runs the suite named by the first argument, with the rest as QtTest's, or else every suite.
int runSuites(QStringList arguments);

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

} // namespace scarp::test

/// Registers a QtTest class under the name of its file, such as neck_cut_test.
#define SCARP_SUITE(Suite)                                                                         \
    const bool registered##Suite = ::scarp::test::addSuite(                                        \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
