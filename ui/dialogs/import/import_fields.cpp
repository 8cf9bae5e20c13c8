#include "ui/dialogs/import/import_fields.h"

#include "core/base/append.h"
#include "core/terrain/heightfield.h"
#include "ui/widgets/value_text.h"

#include <QCoreApplication>

namespace scarp::ui {
namespace {

using Options = HeightmapOptions;
using Reading = std::optional<Value>;

class Words {
    Q_DECLARE_TR_FUNCTIONS(ImportFields)
};

struct Naming {
    const char* key;
    QString label;
    QString help;
};

Parameter declare(const Naming& naming, Value start, const char* unit = "", Range limits = {},
                  Range slider = {}) {
    return {.key = naming.key,
            .label = naming.label.toStdString(),
            .help = naming.help.toStdString(),
            .unit = unit,
            .limits = limits,
            .slider = slider,
            .defaultValue = std::move(start)};
}

/// The user's choice, else what the reading took. While the file cannot be read, any option may be
/// the cure, so each then has the value `unread`.
template <class Type>
std::optional<Type> inForce(const ImportState& state, std::optional<Type> Options::*option,
                            std::optional<std::type_identity_t<Type>> unread) {
    if (state.chosen.*option) {
        return state.chosen.*option;
    }
    return state.columns > 0 ? state.used.*option : unread;
}

/// Shows an option that is one number, times `factor`.
ImportField scalarField(Parameter parameter, std::optional<double> Options::*option,
                        double factor = 1, std::optional<double> unread = {}) {
    return {std::move(parameter),
            [=](const ImportState& state) {
                const auto number = inForce(state, option, unread);
                return number ? Reading(*number * factor) : Reading();
            },
            [=](ImportState& state, const Value& value) {
                state.chosen.*option = amountOf(value) / factor;
            }};
}

/// Shows one half of an option that is a pair.
template <class Number>
ImportField halfField(Parameter parameter, std::optional<std::array<Number, 2>> Options::*option,
                      int half, std::array<Number, 2> unread) {
    return {std::move(parameter),
            [=](const ImportState& state) {
                const auto pair = inForce(state, option, unread);
                return pair ? Reading(pair->at(half)) : Reading();
            },
            [=](ImportState& state, const Value& value) {
                auto pair = inForce(state, option, unread).value_or(unread);
                pair.at(half) = std::get<Number>(value);
                state.chosen.*option = pair;
            }};
}

ImportField spacingField(const Naming& naming, const char* unit = "m", double factor = 1) {
    return scalarField(
        declare(naming, factor, unit, {0.001 * factor, 1e5 * factor}, {0.1 * factor, 8 * factor}),
        &Options::cellSize, factor, 1);
}

ImportField heightField(const Naming& naming, int half) {
    return halfField(declare(naming, 256.0 * half, "m", {-1e6, 1e6}, {0, 1000}),
                     &Options::heightRange, half, {0.0, 256.0});
}

ImportField flipField(const Naming& naming) {
    return {
        declare(naming, false),
        [](const ImportState& state) { return Reading(state.chosen.flipRows); },
        [](ImportState& state, const Value& on) { state.chosen.flipRows = std::get<bool>(on); }};
}

ImportField unityWidthField() {
    const auto cells = [](const ImportState& state) {
        return std::max(state.isTileSet ? state.tileCells : state.columns - 1, 1);
    };
    return {declare({"width", Words::tr("Terrain Width"),
                     Words::tr("Under Mesh Resolution, in the terrain's settings.")},
                    1000.0, "m", {1, 1e6}, {100, 4000}),
            [=](const ImportState& state) {
                const auto cellSize = inForce(state, &Options::cellSize, {});
                return cellSize ? Reading(*cellSize * cells(state)) : Reading();
            },
            [=](ImportState& state, const Value& value) {
                state.chosen.cellSize = amountOf(value) / cells(state);
            }};
}

/// The axis of Scarp's frame that an engine's lies along, and the engine's units per metre.
struct EngineAxis {
    int ours;
    double factor;
};

std::array<double, 3> originInForce(const ImportState& state) {
    return state.chosen.originOr(state.used.origin);
}

void addOrigin(std::vector<ImportField>& fields, const QString& label, const QString& help,
               const char* unit = "m",
               const std::array<EngineAxis, 3>& axes = {{{0, 1}, {1, 1}, {2, 1}}}) {
    constexpr std::array keys{"x", "y", "z"};
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const EngineAxis axis = axes.at(index);
        const double metre = std::abs(axis.factor);
        const Naming naming{keys.at(index), label.arg(QString(keys.at(index)).toUpper()), help};
        fields.push_back(
            {declare(naming, 0.0, unit, {-farthestOrigin * metre, farthestOrigin * metre},
                     {-1e3 * metre, 1e3 * metre}),
             [=](const ImportState& state) {
                 return Reading(originInForce(state).at(axis.ours) * axis.factor);
             },
             [=](ImportState& state, const Value& value) {
                 std::array origin = originInForce(state);
                 // Adding zero turns -0 into 0.
                 origin.at(axis.ours) = amountOf(value) / axis.factor + 0.0;
                 state.chosen.setOrigin(origin);
             }});
    }
}

std::vector<ImportField> layoutFields() {
    const auto side = [](const char* key, const QString& label, int half) {
        const Naming naming{key, label, Words::tr("A RAW file does not say what size it is.")};
        return halfField(declare(naming, 1025, "", {2, maxSamplesPerSide}, {2, 4097}),
                         &Options::rawSize, half, {1025, 1025});
    };
    Parameter order = declare({"byte_order", Words::tr("Byte order"),
                               Words::tr("If the preview is all noise, try the other.")},
                              Choice{});
    order.choices = {Words::tr("Little (Windows)").toStdString(),
                     Words::tr("Big (Mac)").toStdString()};
    return {side("columns", Words::tr("Columns"), 0),
            side("rows", Words::tr("Rows"), 1),
            {order,
             [](const ImportState& state) {
                 const auto bytes = inForce(state, &Options::byteOrder, ByteOrder::Little);
                 return bytes ? Reading(Choice{static_cast<int>(*bytes)}) : Reading();
             },
             [](ImportState& state, const Value& value) {
                 state.chosen.byteOrder = static_cast<ByteOrder>(std::get<Choice>(value).index);
             }},
            scalarField(declare({"mesh_scale", Words::tr("Mesh scale"),
                                 Words::tr("Metres per unit of the mesh.")},
                                1.0, "", {1e-6, 1e6}, {0.01, 10}),
                        &Options::meshScale)};
}

std::vector<ImportField> readingFields() {
    Parameter up = declare({"mesh_up", Words::tr("Up axis"),
                            Words::tr("The axis of the mesh that points to the sky.")},
                           Choice{});
    up.choices = {"Y", "Z"};
    const QString help = Words::tr(
        "Samples that the file stores as this value are holes, and not ground. A map that "
        "was clipped often has 0 round it.");
    return {{up,
             [](const ImportState& state) {
                 const auto axis = inForce(state, &Options::meshUp, {});
                 return axis ? Reading(Choice{static_cast<int>(*axis)}) : Reading();
             },
             [](ImportState& state, const Value& value) {
                 state.chosen.meshUp = static_cast<UpAxis>(std::get<Choice>(value).index);
             }},
            {declare({"has_no_data", Words::tr("No-data value"), help}, false),
             [](const ImportState& state) { return Reading(state.chosen.noData.has_value()); },
             [](ImportState& state, const Value& on) {
                 state.chosen.noData = std::get<bool>(on) ? std::optional(0.0) : std::nullopt;
             }},
            scalarField(declare({"no_data", Words::tr("Holes are"), help}, 0.0, "", {-1e30, 1e30},
                                {-100, 100}),
                        &Options::noData)};
}

/// As inForce, and none for a single file.
template <class Type>
std::optional<Type> tilesInForce(const ImportState& state,
                                 std::optional<Type> TileSetOptions::*option) {
    if (!state.isTileSet) {
        return std::nullopt;
    }
    if (state.chosen.tiles.*option) {
        return state.chosen.tiles.*option;
    }
    return state.columns > 0 ? state.used.tiles.*option : Type{};
}

template <std::size_t Count>
ImportField tileNumberField(const Naming& naming,
                            std::optional<std::array<int, Count>> TileSetOptions::*option,
                            std::size_t index) {
    return {declare(naming, 0, "", {-highestTileNumber, highestTileNumber}, {-16, 16}),
            [=](const ImportState& state) {
                const auto numbers = tilesInForce(state, option);
                return numbers ? Reading(numbers->at(index)) : Reading();
            },
            [=](ImportState& state, const Value& value) {
                auto numbers = tilesInForce(state, option).value_or(std::array<int, Count>{});
                numbers.at(index) = std::get<int>(value);
                if constexpr (Count == std::tuple_size_v<TileRange>) {
                    // The other end gives way.
                    if (numbers.at(index % 2) > numbers.at(index % 2 + 2)) {
                        numbers.at((index + 2) % Count) = numbers.at(index);
                    }
                }
                state.chosen.tiles.*option = numbers;
            }};
}

template <class Type>
ImportField tileChoiceField(const Naming& naming, const QString& first, const QString& second,
                            std::optional<Type> TileSetOptions::*option) {
    Parameter parameter = declare(naming, Choice{});
    parameter.choices = {first.toStdString(), second.toStdString()};
    return {parameter,
            [=](const ImportState& state) {
                const auto chosen = tilesInForce(state, option);
                return chosen ? Reading(Choice{static_cast<int>(*chosen)}) : Reading();
            },
            [=](ImportState& state, const Value& value) {
                state.chosen.tiles.*option = static_cast<Type>(std::get<Choice>(value).index);
            }};
}

std::vector<ImportField> tileFields() {
    const QString range = Words::tr("The tiles that make the map. Unless you change these, tiles "
                                    "that you add later are read too.");
    const QString origin = Words::tr("The tile whose place you give as the terrain's position.");
    return {
        {declare({"tile_overlap", Words::tr("Tile overlap"),
                  Words::tr("The rows of samples that two neighbouring tiles both hold.")},
                 0, "", {0, mostTileOverlap}, {0, 8}),
         [](const ImportState& state) {
             const auto overlap = tilesInForce(state, &TileSetOptions::overlap);
             return overlap ? Reading(*overlap) : Reading();
         },
         [](ImportState& state, const Value& value) {
             state.chosen.tiles.overlap = std::get<int>(value);
         }},
        tileChoiceField({"tile_y", Words::tr("Tile Y counts"),
                         Words::tr("If the rows of tiles are in the wrong order, try the other.")},
                        Words::tr("Downwards"), Words::tr("Upwards"), &TileSetOptions::y),
        tileChoiceField({"tile_order", Words::tr("Tile numbers"),
                         Words::tr("Their order in a name such as map_3_2.")},
                        "X, Y", "Y, X", &TileSetOptions::isSwapped),
        tileNumberField({"first_x", Words::tr("First tile %1").arg('X'), range},
                        &TileSetOptions::range, 0),
        tileNumberField({"last_x", Words::tr("Last tile %1").arg('X'), range},
                        &TileSetOptions::range, 2),
        tileNumberField({"first_y", Words::tr("First tile %1").arg('Y'), range},
                        &TileSetOptions::range, 1),
        tileNumberField({"last_y", Words::tr("Last tile %1").arg('Y'), range},
                        &TileSetOptions::range, 3),
        tileNumberField({"origin_tile_x", Words::tr("Origin tile %1").arg('X'), origin},
                        &TileSetOptions::originTile, 0),
        tileNumberField({"origin_tile_y", Words::tr("Origin tile %1").arg('Y'), origin},
                        &TileSetOptions::originTile, 1)};
}

std::vector<ImportField> unityFields() {
    std::vector fields{
        unityWidthField(),
        heightField({"high", Words::tr("Terrain Height"),
                     Words::tr("Under Mesh Resolution, in the terrain's settings.")},
                    1),
        flipField({"flip", Words::tr("Flip Vertically"),
                   Words::tr("As it was ticked when Unity exported or imported this file.")})};
    addOrigin(fields, Words::tr("Position %1"), Words::tr("From the terrain's Transform."), "m",
              {{{0, 1}, {1, 1}, {2, -1}}});
    return fields;
}

std::vector<ImportField> unrealFields() {
    const QString help = Words::tr("From the Transform of the finished Landscape actor.");
    std::vector fields{spacingField({"cell_size", Words::tr("Scale X and Y"), help}, "", 100),
                       scalarField(declare({"z_scale", Words::tr("Scale Z"), help}, 100.0, "",
                                           {0.001, 1e5}, {1, 400}),
                                   &Options::zScale, 1, 100),
                       flipField({"flip", Words::tr("Flip Y Axis"),
                                  Words::tr("As it was ticked when Unreal imported this file.")})};
    addOrigin(fields, Words::tr("Location %1"), help, "cm", {{{0, 100}, {2, 100}, {1, 100}}});
    return fields;
}

std::vector<ImportField> terrain3dFields() {
    const QString range = Words::tr("The R16 Range of Terrain3D's importer, or the heights that "
                                    "it printed on export. An EXR holds metres: leave 0 and 1.");
    std::vector fields{
        spacingField({"cell_size", Words::tr("Vertex Spacing"),
                      Words::tr("Under Mesh, on the Terrain3D node.")}),
        heightField({"low", Words::tr("Range Min"), range}, 0),
        heightField({"high", Words::tr("Range Max"), range}, 1),
        flipField({"flip", Words::tr("Flip rows"), Words::tr("Terrain3D itself never does.")})};
    addOrigin(fields, Words::tr("Position %1"),
              Words::tr("Where the first sample stands in the scene. Terrain3D rounds the import "
                        "position, so check it there."));
    return fields;
}

std::vector<ImportField> plainFields() {
    std::vector fields{
        spacingField({"cell_size", Words::tr("Cell size"), Words::tr("Metres between samples.")}),
        heightField(
            {"low", Words::tr("Black is"), Words::tr("The height that 0 in the file stands for.")},
            0),
        heightField({"high", Words::tr("White is"),
                     Words::tr("The height that the full value stands for, or 1.0 in a float file. "
                               "Floats that are metres already take 0 and 1.")},
                    1),
        flipField({"flip", Words::tr("Flip rows"),
                   Words::tr("For a file whose first row is the bottom of the map.")})};
    addOrigin(fields, Words::tr("Origin %1"),
              Words::tr("Where the preview's top left corner stands, at height 0, with Y up. "
                        "Exports add it to every rock."));
    return fields;
}

} // namespace

std::vector<ImportField> importFields(HeightConvention convention) {
    std::vector<ImportField> fields = convention == HeightConvention::Unity    ? unityFields()
                                      : convention == HeightConvention::Unreal ? unrealFields()
                                      : convention == HeightConvention::Terrain3D
                                          ? terrain3dFields()
                                          : plainFields();
    append(fields, tileFields());
    append(fields, layoutFields());
    append(fields, readingFields());
    return fields;
}

void changeConvention(HeightmapOptions& options, HeightConvention convention) {
    options.from = convention;
    options.heightRange.reset();
    options.zScale.reset();
}

} // namespace scarp::ui
