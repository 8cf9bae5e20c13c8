#include "ui/dialogs/import/mask_dialog.h"

#include "core/io/project/world_area.h"
#include "core/io/terrain/terrain_description.h"
#include "core/io/terrain/tile_files.h"
#include "core/io/terrain/world_terrain.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/value_text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace scarp::ui {
namespace {

constexpr int maskPictureSide = 320;

QImage pictureOfMask(const MaskBitmap& bitmap) {
    const Grid<std::uint8_t>& marks = bitmap.marks();
    QImage picture(marks.values().data(), marks.columns(), marks.rows(), marks.columns(),
                   QImage::Format_Indexed8);
    picture.setColorTable({qRgb(58, 62, 68), qRgb(255, 140, 50)});
    return picture.scaled(maskPictureSide, maskPictureSide, Qt::KeepAspectRatio)
        .convertToFormat(QImage::Format_RGB32);
}

Parameter thresholdParameter() {
    return {.key = "threshold",
            .label = QT_TRANSLATE_NOOP("Declarations", "Threshold"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Pixels that are brighter than this mark the ground."),
            .unit = "%",
            .limits = {0, 100},
            .slider = {0, 100},
            .defaultValue = MaskReading().threshold};
}

/// Of a world that is not one map, the area on show.
MaskGround groundOfMask(const Path& mask, const Project& project) {
    if (!isTileSet(mask) || !isTiledTerrain(project.heightmap)) {
        return {};
    }
    const WorldTerrain world(project.heightmap, project.heightmapOptions);
    MaskGround ground = MaskGround::of(*world.sample().terrain);
    ground.cells =
        world.isOneMap() ? WorldBox() : shownCellsOf(project.area, world).value_or(WorldBox());
    return ground;
}

} // namespace

void MaskDialog::openFor(Document& document, const MaskImage& mask, Access access,
                         QWidget* parent) {
    auto* dialog = new MaskDialog(document, mask, std::move(access), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

MaskDialog::MaskDialog(Document& document, const MaskImage& mask, Access access, QWidget* parent)
    : QDialog(parent), document_(document), file_(mask.file), reading_(mask.reading),
      access_(std::move(access)), picture_(plainLabel(tr("Reading…"), theme::dimText)),
      message_(wrappedLabel()), channel_(new ChoiceBox("mask.channel")),
      threshold_(new ScrubField(thresholdParameter(), "mask.threshold")),
      invert_(new QCheckBox(tr("Invert"))) {
    setWindowTitle(tr("Mask %1").arg(nativeText(file_.filename())));
    picture_->setObjectName("maskPicture");
    picture_->setFixedSize(maskPictureSide, maskPictureSide);
    picture_->setAlignment(Qt::AlignCenter);
    message_->setObjectName("maskMessage");
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    invert_->setObjectName("mask.invert");
    invert_->setChecked(reading_.invert);
    threshold_->setValue(reading_.threshold);
    listChannels({});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* form = new QFormLayout(this);
    form->addRow(picture_);
    form->addRow(message_);
    form->addRow(tr("Channel"), channel_);
    form->addRow(declaredText(thresholdParameter().label), threshold_);
    form->addRow(QString(), invert_);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(channel_, &QComboBox::activated, this, [this] {
        reading_.channel = channel_->currentData().toString().toStdString();
        apply(EditPhase::Done);
    });
    connect(threshold_, &ScrubField::edited, this, [this](const Value& value, EditPhase phase) {
        reading_.threshold = amountOf(value);
        apply(phase);
    });
    connect(invert_, &QCheckBox::clicked, this, [this](bool invert) {
        reading_.invert = invert;
        apply(EditPhase::Done);
    });
    connect(&reader_, &JobQueue::failed, this, [this](const QString& reason) {
        picture_->setText(tr("No preview"));
        setTextColour(*message_, theme::error);
        message_->setText(reason);
    });
    read();
}

void MaskDialog::apply(EditPhase phase) {
    document_.edit(
        tr("Mask Settings"), [this](Project& project) { access_(project) = reading_; }, phase);
    read();
}

void MaskDialog::read() {
    reader_.start([this, file = file_, reading = reading_,
                   project = document_.project()](const CancelFlag& cancel) {
        const CancelScope scope(cancel);
        const LoadedMask mask =
            loadMask(file, reading, MaskDepth::Marks, groundOfMask(file, project));
        return [this, mask, picture = pictureOfMask(*mask.bitmap)] { showMask(mask, picture); };
    });
}

void MaskDialog::listChannels(const std::vector<std::string>& channels) {
    const std::map<std::string, QString> spelt{
        {"R", tr("Red")}, {"G", tr("Green")}, {"B", tr("Blue")}, {"A", tr("Alpha")}};
    channel_->clear();
    channel_->addItem(tr("Automatic"), MaskReading::guessedChannel);
    channel_->addItem(tr("Grey"), MaskReading::greyChannel);
    for (const std::string& name : channels) {
        if (channels.size() > 1) {
            channel_->addItem(spelt.contains(name) ? spelt.at(name) : toText(name), toText(name));
        }
    }
    const QString chosen = toText(reading_.channel);
    if (channel_->findData(chosen) < 0) {
        channel_->addItem(chosen, chosen);
    }
    channel_->setCurrentIndex(channel_->findData(chosen));
}

void MaskDialog::showMask(const LoadedMask& mask, const QImage& picture) {
    listChannels(mask.channels);
    if (reading_.channel == MaskReading::guessedChannel) {
        const QString guess = channel_->itemText(channel_->findData(toText(mask.channel)));
        channel_->setItemText(0, tr("Automatic: %1").arg(guess));
    }
    picture_->setPixmap(QPixmap::fromImage(picture));
    setTextColour(*message_, mask.warnings.empty() ? theme::text : theme::warning);
    message_->setText(
        tr("It marks %1 of the map, shown in orange.").arg(percentText(mask.markedShare)) + '\n' +
        warningsText(mask.warnings));
}

Path maskOfPickedFile(const Project& project, const Path& file) {
    return isTiledTerrain(project.heightmap) ? tileSetOf(file).value_or(file) : file;
}

} // namespace scarp::ui
