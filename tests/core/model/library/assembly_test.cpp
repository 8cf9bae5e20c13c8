#include "core/model/library/assembly.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

Library twoBoxes() {
    return {std::make_shared<const Prefab>("long", "", boxMesh({4, 1, 2})),
            std::make_shared<const Prefab>("tall", "", boxMesh({1, 3, 1}, {0, 1.5F, 0}))};
}

Quat turnedBy(float degrees, const Vec3& axis) {
    return Quat(Eigen::AngleAxisf(radians(degrees), axis.normalized()));
}

std::vector<Placement> leaningPair() {
    return {{7, 0, {100, 20, 50}, turnedBy(30, {1, 2, 3}), {1, 2, 1.5F}},
            {3, 1, {103, 21, 49}, turnedBy(-70, {0, 1, 1}), {2, 1, 1}}};
}

/// Appends it to the library, and returns it where its rocks stood.
Placement addAssembly(Library& library, const MadeAssembly& made) {
    std::vector<Placement> members;
    members.reserve(made.assembly.members.size());
    for (const AssemblyMember& member : made.assembly.members) {
        members.push_back(
            {0, member.prefab == "long" ? 0 : 1, member.position, member.rotation, member.scale});
    }
    library.push_back(assemblyPrefab(made.assembly.name, library, members));
    return {99, static_cast<int>(library.size()) - 1, made.position, made.rotation};
}

std::vector<Vec3> placedCorners(const Library& library, const std::vector<Placement>& rocks) {
    std::vector<Vec3> corners;
    for (const Placement& rock : rocks) {
        for (const Vec3& vertex : library[rock.prefab]->mesh.positions) {
            corners.push_back(rock.place(vertex));
        }
    }
    return corners;
}

bool coincide(const Library& library, const std::vector<Placement>& some,
              const std::vector<Placement>& others) {
    return std::ranges::equal(placedCorners(library, some), placedCorners(library, others),
                              [](const Vec3& a, const Vec3& b) { return (a - b).norm() < 1e-3F; });
}

} // namespace

class AssemblyTest : public QObject {
    Q_OBJECT

private slots:
    void standsWhereItsRocksStood() {
        Library library = twoBoxes();
        const MadeAssembly made = makeAssembly(" pair ", library, leaningPair(), {-2, 5, 0});
        QCOMPARE(made.assembly.name, "pair");
        QVERIFY((made.rotation * Vec3::UnitZ()).isApprox(-Vec3::UnitX()));
        QVERIFY((made.rotation * Vec3::UnitY()).isApprox(Vec3::UnitY()));
        const Placement placed = addAssembly(library, made);
        QVERIFY(library.back()->mesh.bounds().center().norm() < 1e-3F);
        QVERIFY(coincide(library, {placed}, leaningPair()));
    }

    void membersMatchTheMergedMeshUnderAnyTurnAndScale() {
        Library library = twoBoxes();
        Placement placed =
            addAssembly(library, makeAssembly("pair", library, leaningPair(), {1, 0, 1}));
        placed.rotation = turnedBy(125, {3, 1, -2});
        placed.scale.setConstant(2.5F);
        QVERIFY(coincide(library, membersOf(library, placed), {placed}));
    }

    void nestedAssembliesAreFlattened() {
        Library library = twoBoxes();
        const std::vector<Placement> rocks{
            addAssembly(library, makeAssembly("pair", library, leaningPair(), Vec3::UnitX())),
            {5, 1, {98, 20, 50}}};
        const MadeAssembly made = makeAssembly("three", library, rocks, Vec3::UnitZ());
        QCOMPARE(made.assembly.members.size(), 3);
        const Placement placed = addAssembly(library, made);
        QVERIFY(coincide(library, {placed}, rocks));
    }

    void expandingGivesPlainRocksWithLastingIds() {
        Library library = twoBoxes();
        const Placement first =
            addAssembly(library, makeAssembly("pair", library, leaningPair(), Vec3::UnitX()));
        Placement second = first;
        second.id = 100;
        const auto rocks = expandAssemblies(library, {{5, 1}, first, second});
        QCOMPARE(rocks.size(), 5);
        std::set<Hash> ids;
        for (const Placement& rock : rocks) {
            QVERIFY(rock.prefab < 2 && (ids.empty() || rock.id > *ids.rbegin()));
            ids.insert(rock.id);
        }
        second.position.x() += 40;
        QVERIFY(ids.contains(5) && ids.contains(membersOf(library, second)[1].id));
    }

    void refusesWhatCannotBeOne() {
        const Library library = twoBoxes();
        const auto refusal = [&](const std::string& name, const std::vector<Placement>& rocks) {
            return errorOf([&] { makeAssembly(name, library, rocks, Vec3::UnitZ()); });
        };
        SCARP_VERIFY_CONTAINS(refusal(" ", leaningPair()), "needs a name");
        SCARP_VERIFY_CONTAINS(refusal("pair", {}), "at least one rock");
        SCARP_VERIFY_CONTAINS(refusal("Tall", leaningPair()), "already has");
        SCARP_VERIFY_CONTAINS(refusal("heap", std::vector<Placement>(maxAssemblyMembers + 1)),
                              "too many");
        QCOMPARE(unusedPrefabName(library, "Tall"), "Tall_2");
    }
};

SCARP_SUITE(AssemblyTest)

} // namespace scarp::test

#include "assembly_test.moc"
