#pragma once

namespace scarp {

/// What the fitter trades cover against. It maximises the square metres of wanted ground that a
/// rock covers, less these costs. Each is in square metres of cover, per the unit given.
struct FitWeights {
    /// Per square metre of rock that shows on gentle ground, beside a slope that is seen in full
    /// from above. Beside a sheer wall, which is a thin line from above, spill costs more.
    float spill = 0.45F;
    /// How much the upright sides of a rock count towards spill; what faces up counts 1 more.
    float spillOfSides = 0.3F;
    /// Per square metre of rock beyond the map's edge.
    float offMap = 1;
    /// Per square metre of ground over which the rock stands out by more than the bulge setting.
    float bulge = 2;
    /// Per square metre of rock that shows on forbidden ground.
    float forbidden = 40;
    /// Per square metre of rock over the lip, and per rock height by which it exceeds the rise.
    float rise = 4;
    /// Per square metre of underside that shows.
    float underside = 0.15F;
    /// Per square metre of underside, and of back, that shows when rocks are bedded in fully.
    float beddedUnderside = 1.5F;
    float beddedBack = 0.8F;
    /// Per square metre of the rock's face, and per share of its surface that should be underground
    /// and is not.
    float shallow = 4;
    /// Per square metre of the rock's face, if all the rim of an open base or top shows.
    float rim = 1.5F;
    /// Per square metre of the rock's face, so that of two rocks that cover as much the smaller
    /// wins.
    float face = 0.03F;
    float faceOfShell = 0.015F; ///< Less, as shells must overlap widely.
    /// Per square metre of the intended face, and per unit of r + 1/r - 2, where r is a side's
    /// length over its intended length.
    float resize = 0.14F;
    /// Per square metre of the intended face, and per square radian turned from its facing.
    float swing = 0.5F;
    /// Per square metre of a shell's face, and per radian to the fourth: a small turn is free.
    float swingOfShell = 1;
    /// In place of `resize` and `swing`, for a rock that keeps to its site.
    float resizeInSite = 4;
    float swingInSite = 3;
    /// For such a rock, per square metre of the distance along the face from its intended place.
    float drift = 5;
};

constexpr FitWeights fitWeights;

/// What covering a sample is worth, as a share of its area.
struct SampleWorths {
    float wanted = 1;        ///< Bare ground that needs a rock, and the rock's own.
    float beyondSite = 0.1F; ///< Such ground outside its site, in the rock's first fit.
    float taken = 0.02F;     ///< Ground that has another rock.
    float bare = -0.6F;      ///< Ground that the coverage setting leaves bare.
    float clear = -3;        ///< Where the artist's own rock shows, or one was deleted.
};

constexpr SampleWorths sampleWorths;

/// How far the fitter looks.
struct FitSearch {
    float firstStep = 0; ///< A share of the rock's size. It halves from round to round.
    int rounds = 0;
    bool keepsToSite = false; ///< Whether the rock is held near the place and size of its site.
};

} // namespace scarp
