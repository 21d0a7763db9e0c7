//! Accepting connections. This stands in for `axum::serve`, which would keep
//! a silent one for ever: tablets go to sleep without hanging up.

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use super::limits;

/// Serves each connection as it comes, for ever.
pub async fn accept(mut listener: TcpListener, routes: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(limits::HEADERS);
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        stream.set_nodelay(true).ok();
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}
