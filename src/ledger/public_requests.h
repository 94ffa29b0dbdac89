#pragma once

#include "ledger/requests/backups.h"
#include "ledger/requests/bulks.h"
#include "ledger/requests/channels.h"
#include "ledger/requests/decisions.h"
#include "ledger/requests/deliveries.h"
#include "ledger/requests/files.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/incident_figures.h"
#include "ledger/requests/incident_review.h"
#include "ledger/requests/incidents.h"
#include "ledger/requests/item_detail.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/lists.h"
#include "ledger/requests/look_ups.h"
#include "ledger/requests/messages.h"
#include "ledger/requests/n8n_errors.h"
#include "ledger/requests/reports.h"
#include "ledger/requests/retention.h"
#include "ledger/requests/summaries.h"
#include "ledger/requests/tokens.h"
#include "ledger/requests/upkeep.h"

namespace oncebook {

/// Every request that is offered over HTTP: its type, what it is for, and its statuses if they are not just 200.
/// The service's routes, the OpenAPI document and the remote ledger all derive from this.
template <class Visit>
void forEachPublicRequest(const Visit& visit) {
    using std::type_identity;
    visit(type_identity<ClaimKey>(), "Claim a key. Go ahead only on 201.", {201, 409, 422});
    visit(type_identity<ReportAttempt>(), "Say how an attempt ended.");
    visit(type_identity<RenewLease>(), "Renew an attempt's lease.", {200, 409});
    visit(type_identity<ClaimKeys>(), "Claim up to 10,000 keys.");
    visit(type_identity<ReportAttempts>(), "Report up to 10,000 attempts.");
    visit(type_identity<AnnounceItems>(), "Announce rows before starting them.");
    visit(type_identity<FilterList>(), "Keep the rows of a list that are new, and claim them.");
    visit(type_identity<KeysExist>(), "Ask whether keys are known.");
    visit(type_identity<ReportN8nError>(), "Put a failed n8n execution's open attempts under review.");
    visit(type_identity<Decide>(), "Make a decision about one item.", {200, 409});
    visit(type_identity<ListDecisions>(), "Read the decision log.");
    visit(type_identity<GetItem>(), "One item, with its history.");
    visit(type_identity<FindNearKeys>(), "Keys that a typed one may be a slip for.");
    visit(type_identity<ListItems>(), "The items that match a filter.");
    visit(type_identity<RereadItems>(), "Items by id, and whether they still match a filter.");
    visit(type_identity<CountItems>(), "Count the items that match a filter.");
    visit(type_identity<GroupByCause>(), "Their errors, grouped by cause.");
    visit(type_identity<ListIncidents>(), "Duplicate incidents: escaped, then suspected, then blocked.");
    visit(type_identity<GetIncident>(), "One incident, with both attempts.");
    visit(type_identity<RecordDuplicate>(), "Record a duplicate that somebody reported.");
    visit(type_identity<ReviewIncident>(), "Assign, explain or close an incident.");
    visit(type_identity<PauseIncidentFlows>(), "Pause every flow that an incident involves.");
    visit(type_identity<GetIncidentFigures>(), "The figures of a period, and of the one before.");
    visit(type_identity<RaiseAlert>(), "Raise an alert through the ledger's throttle, or say that it is over.");
    visit(type_identity<CheckDeliveries>(), "Whether messages have arrived.");
    visit(type_identity<ListAlerts>(), "Alerts, open ones first.");
    visit(type_identity<ListDeliveries>(), "The latest messages, and how each fared.");
    visit(type_identity<AcknowledgeAlert>(), "Acknowledge an alert.");
    visit(type_identity<SilenceAlert>(), "Silence an alert for a time.");
    visit(type_identity<ListDesktopMessages>(), "Messages for a console to show.");
    visit(type_identity<ConfirmDesktopMessage>(), "Say that a console has shown one.");
    visit(type_identity<ListChannels>(), "The alert channels, without their secrets.");
    visit(type_identity<AddChannel>(), "Add a channel.");
    visit(type_identity<ChangeChannel>(), "Change a channel's settings.");
    visit(type_identity<RemoveChannel>(), "Remove a channel.");
    visit(type_identity<TestChannel>(), "Send awkward text through a channel.");
    visit(type_identity<SendDigests>(), "Send the digests now.");
    visit(type_identity<ListBatches>(), "How far each batch got.");
    visit(type_identity<GetSummary>(), "What needs a person, by flow.");
    visit(type_identity<GetOutcomes>(), "Outcomes by day.");
    visit(type_identity<ReadChanges>(), "Whether anything was written after a cursor.");
    visit(type_identity<AskLookUps>(), "Have one item, or all uncertain ones, looked up now.");
    visit(type_identity<PreviewBulk>(), "Freeze a set of items for a bulk decision.");
    visit(type_identity<StartBulk>(), "Start or continue a bulk decision.");
    visit(type_identity<StopBulk>(), "Stop a bulk decision.");
    visit(type_identity<GetBulk>(), "A bulk decision's tally.");
    visit(type_identity<ListBulks>(), "The latest bulk decisions.");
    visit(type_identity<ListFlows>(), "The flows and their settings.");
    visit(type_identity<AddFlow>(), "Add a flow.");
    visit(type_identity<ChangeFlow>(), "Change settings.");
    visit(type_identity<RevertFlowChange>(), "Undo one change of settings.");
    visit(type_identity<PauseFlow>(), "Pause or resume a flow.");
    visit(type_identity<CheckFlowKeys>(), "What is doubtful about a flow's latest keys.");
    visit(type_identity<ClearRejections>(), "Clear a flow's count of refused events.");
    visit(type_identity<ListTokens>(), "The tokens, without their secrets.");
    visit(type_identity<AddToken>(), "Make a token.");
    visit(type_identity<RevokeToken>(), "Revoke a token.");
    visit(type_identity<WhoAmI>(), "The name and role of this token.");
    visit(type_identity<DecideEach>(), "Make up to 10,000 decisions.");
    visit(type_identity<ScanItems>(), "The matching items, oldest first, for an export.");
    visit(type_identity<ImportItems>(), "Import rows.");
    visit(type_identity<PreviewImport>(), "What importing rows would do.");
    visit(type_identity<ErasePayload>(), "Erase one item's payloads, results and errors.");
    visit(type_identity<PreviewClearing>(), "What clearing a flow's history would forget.");
    visit(type_identity<ClearHistory>(), "Forget a flow's closed items, a step at a time.");
    visit(type_identity<VerifyLedger>(), "Check the store and the rules.");
    visit(type_identity<StageBackup>(), "Make a backup to be fetched.");
    visit(type_identity<FetchBackup>(), "Fetch a piece of it.");
}

} // namespace oncebook
