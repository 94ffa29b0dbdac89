#pragma once

#include "core/language.h"
#include "ledger/request.h"

#include <atomic>
#include <future>
#include <variant>

namespace oncebook {

/// Whoever opened the ledger.
struct Opener {};
struct Bearer {
    QString secret;
    std::optional<Language> language; ///< of the sentences in the answer
};
/// Only code in this process can name an Actor outright.
using Caller = std::variant<Opener, Bearer, Actor>;

/// One request of any type, on its way through a ledger.
class Operation {
public:
    Operation(Route requestRoute, Caller requestCaller) : route(requestRoute), caller(std::move(requestCaller)) {}
    virtual ~Operation() = default;
    Q_DISABLE_COPY_MOVE(Operation)

    virtual void listWanted(WantedItems& wanted) const = 0;
    virtual void survey(Context& context) = 0;
    virtual void handle(Context& context) = 0;
    virtual void finish(const std::optional<Failure>& failure) = 0;

    const Route route;
    const Caller caller;
    /// Ends a read early. A write, once asked for, is carried out.
    std::atomic<bool> cancelled = false;
};

template <class Request>
using Reply = std::variant<typename Request::Result, Failure>;
template <class Request>
using OnReply = std::function<void(Reply<Request>)>;

template <class Request>
class OperationOf : public Operation {
public:
    OperationOf(Request request, Caller requestCaller, OnReply<Request> onReply)
        : Operation(Request::route, std::move(requestCaller)), m_request(std::move(request)),
          m_onReply(std::move(onReply)) {}

    [[nodiscard]] const Request& request() const { return m_request; }
    void setResult(Request::Result result) { m_result = std::move(result); }

    void listWanted(WantedItems& wanted) const override {
        if constexpr (requires { m_request.listWanted(wanted); }) {
            m_request.listWanted(wanted);
        }
    }
    void survey(Context& context) override {
        if constexpr (Request::route.effect == Effect::SurveysThenWrites) {
            m_request.survey(context);
        }
    }
    void handle(Context& context) override { m_result = std::as_const(m_request).handle(context); }
    void finish(const std::optional<Failure>& failure) override {
        std::exchange(m_onReply, {})(failure ? Reply<Request>(*failure) : Reply<Request>(std::move(m_result)));
    }

private:
    Request m_request;
    Request::Result m_result;
    OnReply<Request> m_onReply;
};

/// A request that is under way, for a caller with other work to do meanwhile.
template <class Request>
struct Pending {
    std::future<Reply<Request>> future;

    Request::Result wait() {
        Reply<Request> reply = future.get();
        if (const auto* failure = std::get_if<Failure>(&reply)) {
            throw Failure(*failure);
        }
        return std::get<0>(std::move(reply));
    }
};

/// The one door: every way in sends its requests through here. Any thread may call it.
class Ledger {
public:
    Ledger() = default;
    virtual ~Ledger() = default;
    Q_DISABLE_COPY_MOVE(Ledger)

    /// A service then runs the jobs, and only the public requests can be made.
    [[nodiscard]] virtual bool isRemote() const = 0;
    /// Returns at once. The operation is finished on another thread.
    virtual void execute(std::shared_ptr<Operation> operation) = 0;

    template <class Request>
    std::weak_ptr<Operation> post(Request request, Caller caller, OnReply<Request> onReply) {
        const auto operation =
            std::make_shared<OperationOf<Request>>(std::move(request), std::move(caller), std::move(onReply));
        execute(operation);
        return operation;
    }

    template <class Request>
    Pending<Request> start(Request request, Caller caller = {}) {
        const auto promise = std::make_shared<std::promise<Reply<Request>>>();
        Pending<Request> pending{promise->get_future()};
        post(std::move(request), std::move(caller),
             [promise](Reply<Request> reply) { promise->set_value(std::move(reply)); });
        return pending;
    }

    /// Waits for the result, so never on the GUI thread. Throws Failure.
    template <class Request>
    Request::Result call(Request request, Caller caller = {}) {
        return start(std::move(request), std::move(caller)).wait();
    }
};

} // namespace oncebook
