#include "console/files/file_texts.h"

namespace oncebook::console {

QString meaningText(Meaning meaning) {
    switch (meaning) {
    case Meaning::State:
        return Text::tr("State");
    case Meaning::ExternalId:
        return Text::tr("Reference");
    case Meaning::Amount:
        return Text::tr("Amount");
    case Meaning::Currency:
        return Text::tr("Currency");
    case Meaning::CreatedAt:
        return Text::tr("First seen");
    case Meaning::Date:
        return Text::tr("Date of the period");
    case Meaning::Flow:
        return Text::tr("Flow");
    case Meaning::Source:
        return Text::tr("Source");
    case Meaning::Run:
        return Text::tr("Run");
    case Meaning::Batch:
        return Text::tr("Batch");
    case Meaning::Error:
        return Text::tr("Error");
    case Meaning::UpdatedAt:
        return Text::tr("Last change");
    case Meaning::Attempts:
        return Text::tr("Attempts");
    case Meaning::Duplicates:
        return Text::tr("Refused claims");
    case Meaning::Data:
        return Text::tr("Result data");
    case Meaning::Payload:
        return Text::tr("Payload");
    }
    return {};
}

QString importedAsText(ImportedAs state) {
    switch (state) {
    case ImportedAs::Received:
        return Text::tr("Not started");
    case ImportedAs::NeedsReview:
        return Text::tr("Needs review");
    case ImportedAs::Done:
        return Text::tr("Done");
    case ImportedAs::Handled:
        return Text::tr("Done by hand");
    case ImportedAs::Dismissed:
        return Text::tr("Dismissed");
    case ImportedAs::LeftOut:
        return Text::tr("Left out");
    }
    return {};
}

} // namespace oncebook::console
