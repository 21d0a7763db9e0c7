//! Accepting connections. This stands in for `axum::serve`, which would keep
//! a silent one for ever: tablets go to sleep without hanging up.

use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutStream;

use super::limits;

/// Serves each connection as it comes, for ever. One that leaves what it is
/// sent `unread` for so long is dropped.
pub async fn accept(
    mut listener: TcpListener,
    routes: Router,
    unread: Duration,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(limits::HEADERS);
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        stream.set_nodelay(true).ok();
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(unread));
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        tokio::spawn(
            http.serve_connection(TokioIo::new(Box::pin(stream)), service),
        );
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use axum::body::Body;
    use tokio::sync::mpsc;

    use super::*;
    use crate::server::address::Address;

    #[tokio::test]
    async fn a_stream_that_nobody_reads_is_dropped() {
        let (alive, mut dropped) = mpsc::channel::<()>(1);
        let alive = std::sync::Arc::new(std::sync::Mutex::new(Some(alive)));
        let endless = move || async move {
            let held = alive.lock().unwrap().take();
            Body::from_stream(futures_util::stream::repeat_with(move || {
                let _held = &held;
                std::io::Result::Ok(vec![b'x'; 4096])
            }))
        };
        let routes = Router::new().route("/", axum::routing::get(endless));
        let (listener, address) = Address::listen(0, false).await.unwrap();
        tokio::spawn(accept(listener, routes, Duration::from_millis(50)));
        let mut reader =
            std::net::TcpStream::connect(("127.0.0.1", address.port)).unwrap();
        reader
            .write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            .unwrap();
        let ended =
            tokio::time::timeout(limits::PATIENCE, dropped.recv()).await;
        assert_eq!(ended, Ok(None));
    }
}
