#pragma once

#include "support/checks.h"

namespace oncebook::test {

/// Plays steps such as "claim -> granted; wait 5m; is -> stuck" on one item, and returns the first surprise, if any.
///
///   claim, receipt              p=PAYLOAD run=RUN id=REQUEST_ID
///   done, not_done, ...         t=TICKET (from 1; else the latest) run=RUN ext=EXTERNAL_ID data=JSON permanent=yes
///   beat                        t=TICKET
///   hold, rerun, ...            by=operator-b|manager|viewer stale=yes ext=EXTERNAL_ID
///   send, lapse                 a worker takes the stored job; a worker looks for lapsed handoffs
///   poked                       status=CODE, or none if the poke never connected
///   wait DURATION, pause, resume, set NAME=VALUE
///   is, incident, version, ...  facts: see `Story::fact`
///
/// With no arrow, a claim must be granted and a report or decision applied.
QString play(const QString& steps);

/// For a data function.
void addStories(std::initializer_list<std::pair<const char*, const char*>> stories);
void checkStory();

} // namespace oncebook::test
