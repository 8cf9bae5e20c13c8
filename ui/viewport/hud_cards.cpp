#include "ui/base/qt_text.h"
#include "ui/viewport/hud.h"

namespace scarp::ui {
namespace {

QString metresText(double metres) {
    return Hud::tr("%1 m").arg(numberText(metres, 3));
}

QString areaText(double area) {
    return Hud::tr("%1 m²").arg(area < 100 ? numberText(area, 3) : countText(std::llround(area)));
}

QString originText(const RockFacts& rock) {
    switch (rock.origin) {
    case RockOrigin::Run:
        return rock.isPart ? Hud::tr("Part of a long run") : Hud::tr("A run");
    case RockOrigin::Block:
        return rock.isPart ? Hud::tr("Part of a large block") : Hud::tr("A block");
    case RockOrigin::Mass:
        return Hud::tr("A large mass");
    case RockOrigin::Filler:
        return Hud::tr("A gap to fill");
    case RockOrigin::Hand:
        return Hud::tr("Your own hand");
    case RockOrigin::Edging:
        return Hud::tr("A line");
    case RockOrigin::Lock:
        return Hud::tr("A lock");
    case RockOrigin::Rubble:
        break;
    }
    return Hud::tr("Rubble");
}

Card pieceCard(const PieceFacts& piece) {
    QString title = Hud::tr("Piece");
    if (piece.isStrip) {
        title = *piece.isStrip ? Hud::tr("Piece (strip)") : Hud::tr("Piece (block)");
    }
    return {title,
            {{Hud::tr("Area"), areaText(piece.area)},
             {Hud::tr("Aspect"), Hud::tr("%1 : 1").arg(numberText(piece.aspect, 2))},
             {Hud::tr("Height"), metresText(piece.height)},
             {Hud::tr("Slope"), Hud::tr("%1°").arg(qRound(piece.slope))}}};
}

Card rockCard(const RockFacts& rock) {
    const QString size = Hud::tr("%1 × %2 × %3 m")
                             .arg(numberText(rock.size.x(), 2), numberText(rock.size.y(), 2),
                                  numberText(rock.size.z(), 2));
    return {toText(rock.prefab),
            {{Hud::tr("Size"), size},
             {Hud::tr("Scale"), Hud::tr("%1×").arg(numberText(rock.placement.scale.maxCoeff(), 2))},
             {Hud::tr("Stretch"), Hud::tr("%1×").arg(numberText(rock.stretch, 3))},
             {Hud::tr("Underground"), percentText(rock.underground)},
             {Hud::tr("Triangles"), countText(rock.triangles)}}};
}

} // namespace

QString Card::value(const QString& name) const {
    const auto row = std::ranges::find(rows, name, &Row::name);
    return row != rows.end() ? row->value : QString();
}

Card Hud::cardOf(const Inspection& inspection, bool isLit) {
    const auto& [rock, piece, run] = inspection;
    if (!rock) {
        Card card = piece ? pieceCard(*piece) : Card();
        if (run) {
            card.rows.push_back({tr("Run"), metresText(run->length)});
        }
        return card;
    }
    Card card = rockCard(*rock);
    const auto add = [&](const QString& name, const QString& value, Colour colour) {
        card.rows.push_back({name, value, isLit ? std::optional(colour) : std::nullopt});
    };
    if (!rock->layer.empty()) {
        card.rows.push_back({tr("Layer"), toText(rock->layer)});
    }
    add(tr("Comes from"), originText(*rock), selectedRockColour);
    const bool isOwn = rock->origin == RockOrigin::Run || rock->origin == RockOrigin::Block;
    if (piece) {
        add(isOwn ? tr("Its piece") : tr("Nearest piece"), areaText(piece->area),
            selectedPieceColour);
    }
    if (run) {
        add(isOwn ? tr("Its run") : tr("Nearest run"), metresText(run->length), selectedRunColour);
    }
    return card;
}

Card Hud::cardOf(const UnexportedChanges& changes) {
    if (changes.file.empty()) {
        return {tr("There is no export to compare with")};
    }
    if (!changes.isReadable) {
        return {tr("%1 holds no export of Scarp's").arg(nativeText(changes.file.filename()))};
    }
    Card card{tr("Since %1").arg(nativeText(changes.file.filename())),
              {{tr("Added"), countText(changes.added.size()), addedRockColour},
               {tr("Moved or changed"), countText(changes.moved.size()), movedRockColour}}};
    if (changes.removed) {
        card.rows.push_back(
            {tr("Removed"), countText(*changes.removed),
             changes.removedBoxes.empty() ? std::nullopt : std::optional(removedRockColour)});
    }
    return card;
}

Card Hud::cardOf(const Faults* faults) {
    if (faults == nullptr) {
        return {tr("Display a stage with rocks to see its faults")};
    }
    return {tr("Faults"),
            {{tr("Bare steep ground"), areaText(faults->bareArea), bareColour},
             {tr("Floating rocks"), countText(faults->floating.size()), floatingColour}}};
}

} // namespace scarp::ui
