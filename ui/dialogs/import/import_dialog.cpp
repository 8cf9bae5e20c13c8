#include "ui/dialogs/import/import_dialog.h"

#include "core/io/export/frame.h"
#include "core/io/terrain/terrain_description.h"
#include "core/io/terrain/tile_files.h"
#include "core/project/project.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/import/import_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/project_fields.h"
#include "ui/widgets/value_text.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace scarp::ui {
namespace {

constexpr int pictureSide = 380;

QString factsOf(const TerrainPreview& preview) {
    const WorldOverview& overview = preview.overview;
    const Eigen::Vector2d size = preview.world->extent().sizes();
    const auto metres = [](double length) { return numberText(std::round(length * 10.0) / 10); };
    QStringList lines{ImportDialog::tr("%1 × %2 m, heights from %3 to %4 m")
                          .arg(metres(size.x()), metres(size.y()), metres(overview.lowest),
                               metres(overview.highest)),
                      ImportDialog::tr("%1 is steeper than %2°, shown in orange")
                          .arg(percentText(preview.steepShare), numberText(overviewSlope)),
                      ImportDialog::tr("%1, %2 × %3 samples")
                          .arg(toText(overview.read.format))
                          .arg(cellCountsOf(overview.cells).x() + 1)
                          .arg(cellCountsOf(overview.cells).y() + 1)};
    if (overview.holes > 0) {
        lines.back() += ImportDialog::tr(", %1 of them holes").arg(countText(overview.holes));
    }
    return lines.join('\n');
}

/// With the position as the engine shows it, for the user to recognise.
QString describedText(const TerrainPreview& preview) {
    const Eigen::Vector3d place = Frame::of(preview.engine).terrainPosition(preview.origin);
    return ImportDialog::tr("%1 has said how large this terrain is, and that it stands at X %2, Y "
                            "%3, Z %4. There is nothing to type.\n\nExport it again after "
                            "sculpting or moving it, and the rocks follow.")
        .arg(sentence(toText(std::string(nameOf(preview.engine)))), numberText(place[0]),
             numberText(place[1]), numberText(place[2]));
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

} // namespace

ImportDialog::ImportDialog(Path file, const HeightmapOptions& options,
                           std::optional<double> rockSize, QWidget* parent)
    : QDialog(parent), file_(std::move(file)), rockSizeChosen_(rockSize.has_value()),
      form_(new ImportForm(options, isTileSet(file_))),
      rockSize_(makeRockSizeField("importRockSize")),
      picture_(plainLabel(tr("Reading…"), theme::dimText)), facts_(wrappedLabel({}, theme::text)),
      described_(wrappedLabel({}, theme::text)), estimate_(plainLabel({}, theme::dimText)),
      messages_(wrappedLabel()) {
    setWindowTitle(tr("Import %1").arg(nativeText(file_.filename())));
    if (rockSize) {
        rockSize_->setValue(*rockSize);
    }
    messages_->setObjectName("importMessages");
    messages_->setAlignment(Qt::AlignTop);
    messages_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QScrollArea* messageArea = scrolling(messages_);
    messageArea->setFixedHeight(fontMetrics().lineSpacing() * 5);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("import");
    QPushButton* reset = buttons->addButton(tr("Guess Again"), QDialogButtonBox::ResetRole);
    reset->setObjectName("guessAgain");
    reset->setToolTip(plainTip(tr("Forget what was typed here, and go by the file.")));

    auto* sides = new QHBoxLayout;
    sides->setSpacing(16);
    sides->addLayout(makePreviewSide());
    sides->addWidget(makeOptionSide(), 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(sides, 1);
    column->addWidget(messageArea);
    column->addWidget(buttons);
    accept_->setDefault(true);
    accept_->setFocus();
    resize(780, isTileSet(file_) ? 680 : 0);
    reset->setVisible(!isDescribedTerrain(file_));
    described_->setObjectName("importDescribed");
    described_->hide();
    form_->hide(); // Until a reading has told which fields apply.

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(reset, &QPushButton::clicked, form_, &ImportForm::reset);
    connect(form_, &ImportForm::changed, this, &ImportDialog::read);

    connect(rockSize_, &ScrubField::edited, this, [this] {
        rockSizeChosen_ = true;
        estimateRocks();
    });
    read();
}

QLayout* ImportDialog::makePreviewSide() {
    picture_->setObjectName("importPicture");
    picture_->setFixedSize(pictureSide, pictureSide);
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setBackgroundRole(QPalette::Base);
    picture_->setAutoFillBackground(true);
    facts_->setObjectName("importFacts");
    facts_->setAlignment(Qt::AlignTop);
    facts_->setMinimumHeight(fontMetrics().lineSpacing() * 3 + 6);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(picture_);
    column->addWidget(facts_, 1);
    return column;
}

QWidget* ImportDialog::makeOptionSide() {
    QLabel* label = plainLabel(tr("Rock size"));
    label->setMinimumWidth(fontMetrics().averageCharWidth() * 16);
    auto* rocks = new QGridLayout;
    rocks->addWidget(label, 0, 0);
    rocks->addWidget(rockSize_, 0, 1);
    rocks->addWidget(estimate_, 1, 1);
    rocks->setColumnStretch(1, 1);
    auto* side = new QWidget;
    QVBoxLayout* column = flushColumn(side);
    column->setSpacing(6);
    if (isTileSet(file_)) {
        column->addWidget(scrolling(form_), 1); // Its fields would outgrow a small screen.
    } else {
        column->addWidget(form_);
    }
    column->addWidget(described_);
    column->addStretch(isTileSet(file_) ? 0 : 1);
    column->addLayout(rocks);
    return side;
}

HeightmapOptions ImportDialog::options() const {
    return form_->optionsToKeep();
}

double ImportDialog::rockSize() const {
    return amountOf(rockSize_->value());
}

double ImportDialog::cellSizeChange() const {
    return preview_.world && firstCellSize_ ? preview_.world->cellSize() / *firstCellSize_ : 1;
}

bool ImportDialog::isPreviewCurrent() const {
    return !beingRead_;
}

void ImportDialog::accept() {
    acceptWhenRead_ = !isPreviewCurrent();
    if (isPreviewCurrent() && readable_) {
        QDialog::accept();
    }
}

void ImportDialog::read() {
    if (!beingRead_) {
        beingRead_ = form_->options();
        reader_.start([this, file = file_, chosen = form_->options()](const CancelFlag& cancel) {
            return [this, preview = previewTerrain(file, chosen, cancel)] { takePreview(preview); };
        });
    }
}

void ImportDialog::takePreview(const TerrainPreview& preview) {
    readable_ = preview.error.isEmpty();
    accept_->setEnabled(readable_);
    setTextColour(*messages_, readable_ ? theme::warning : theme::error);
    messages_->setText(readable_ ? warningsText(preview.overview.read.warnings) : preview.error);
    facts_->setText(readable_ ? factsOf(preview) : QString());
    preview_ = preview;
    if (readable_) {
        QPixmap picture = QPixmap::fromImage(preview.picture)
                              .scaled(picture_->size() * devicePixelRatioF(), Qt::KeepAspectRatio,
                                      Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture_->setPixmap(picture);
        form_->showReading(preview.overview.read);
        firstCellSize_ = firstCellSize_.value_or(preview.world->cellSize());
        if (!rockSizeChosen_) {
            rockSize_->setValue(defaultRockSize(preview.overview.read.terrain->cellSize()));
        }
    } else {
        picture_->setText(tr("No preview"));
    }
    described_->setText(describedText(preview));
    described_->setVisible(preview.engine != Engine::None);
    form_->setVisible(!isDescribedTerrain(file_));
    estimateRocks();

    if (std::exchange(beingRead_, std::nullopt) != form_->options()) {
        read();
    } else if (acceptWhenRead_) {
        accept();
    }
}

void ImportDialog::estimateRocks() {
    constexpr double rocksPerSquare = 0.8; // Of the rock size, under the default preset.
    const double rocks = rocksPerSquare * preview_.overview.steepArea / (rockSize() * rockSize());
    const auto rounded = static_cast<std::size_t>(QString::number(rocks, 'g', 1).toDouble());
    estimate_->setText(readable_ ? tr("Roughly %1 rocks").arg(countText(rounded)) : QString());
}

} // namespace scarp::ui
