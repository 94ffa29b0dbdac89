#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>

#include <optional>

namespace oncebook {

/// A client's connection, with or without TLS, as one stream for Beast.
class Link {
public:
    using executor_type = boost::asio::io_context::executor_type;
    using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;

    Link(Socket socket, boost::asio::ssl::context* tls) : m_socket(std::move(socket)) {
        if (tls != nullptr) {
            m_tls = std::make_unique<boost::asio::ssl::stream<Socket&>>(m_socket, *tls);
        }
    }

    Socket& socket() { return m_socket; }
    /// Calls `next` if the client can be spoken to.
    void open(const std::function<void()>& next) {
        if (!m_tls) {
            next();
            return;
        }
        m_tls->async_handshake(boost::asio::ssl::stream_base::server, [next](boost::system::error_code error) {
            if (!error) {
                next();
            }
        });
    }

    // NOLINTBEGIN(readability-identifier-naming): Asio calls these by name
    executor_type get_executor() { return m_socket.get_executor(); }
    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        if (m_tls) {
            m_tls->async_read_some(buffers, std::forward<Handler>(handler));
        } else {
            m_socket.async_read_some(buffers, std::forward<Handler>(handler));
        }
    }
    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        if (m_tls) {
            m_tls->async_write_some(buffers, std::forward<Handler>(handler));
        } else {
            m_socket.async_write_some(buffers, std::forward<Handler>(handler));
        }
    }
    // NOLINTEND(readability-identifier-naming)

private:
    Socket m_socket;
    std::unique_ptr<boost::asio::ssl::stream<Socket&>> m_tls;
};

} // namespace oncebook
