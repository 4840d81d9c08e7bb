//! What each address holds, and how many codes it has guessed.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::HeaderMap;
use room::Code;
use tokio::time::Instant;

use crate::flags::Limits;
use crate::hub::lock;
use crate::rate_limit::RateLimit;

/// A browser opens six connections to load a page, and a refusal needs one to be told on.
const REQUESTS_FOR_A_SOCKET: u32 = 8;

/// Something of which an address may hold only so much.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Resource {
    /// Connections that are no seated WebSocket: HTTP requests, and sockets that are closing.
    Requests,
    Sockets,
    Rooms,
}

#[derive(Debug)]
struct Usage {
    /// How much of each [`Resource`].
    held: [u32; 3],
    wrong_codes: RateLimit,
    /// Apart from wrong codes, since a whole class brings them at once when its room has closed.
    stale_tokens: RateLimit,
    /// The rooms that a proxy has looked for here in this minute. A class asks for one, and a
    /// guesser for many.
    sought: HashSet<Code>,
}

#[derive(Clone, Debug)]
pub(crate) struct Quotas(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    limits: Limits,
    known: Mutex<HashMap<IpAddr, Usage>>,
}

/// Gives back what was claimed when it is dropped.
#[derive(Debug)]
pub(crate) struct Claim {
    quotas: Quotas,
    address: IpAddr,
    resource: Resource,
    count: u32,
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.quotas.with(self.address, |usage| usage.held[self.resource as usize] -= self.count);
    }
}

impl Quotas {
    pub(crate) fn new(limits: Limits) -> Self {
        Self(Arc::new(Shared { limits, known: Mutex::default() }))
    }

    pub(crate) fn claim(&self, address: IpAddr, resource: Resource, count: u32) -> Option<Claim> {
        let sockets = self.0.limits.connections_per_address.get();
        let most = match resource {
            Resource::Requests => sockets.saturating_mul(REQUESTS_FOR_A_SOCKET),
            Resource::Sockets => sockets,
            Resource::Rooms => self.0.limits.rooms_per_address.get(),
        };
        self.with(address, |usage| {
            let held = &mut usage.held[resource as usize];
            *held = held.checked_add(count).filter(|&total| total <= most)?;
            Some(Claim { quotas: self.clone(), address, resource, count })
        })
    }

    pub(crate) fn may_guess(&self, address: IpAddr) -> bool {
        self.with(address, |usage| !usage.wrong_codes.is_spent(Instant::now()))
    }

    /// Counts a wrong code, and says whether it was within the limit.
    pub(crate) fn count_wrong_code(&self, address: IpAddr) -> bool {
        self.with(address, |usage| usage.wrong_codes.spend(Instant::now()))
    }

    /// Counts a token that took no seat, and says whether it was within the limit.
    pub(crate) fn count_stale_token(&self, address: IpAddr) -> bool {
        self.with(address, |usage| usage.stale_tokens.spend(Instant::now()))
    }

    /// Counts a room that is not here, and says whether it was within the limit.
    pub(crate) fn count_missing_room(&self, address: IpAddr, code: Code) -> bool {
        let most = self.0.limits.wrong_codes_per_minute.get() as usize;
        self.with(address, |usage| {
            usage.sought.contains(&code) || usage.sought.len() < most && usage.sought.insert(code)
        })
    }

    /// Call it once a minute.
    pub(crate) fn forget_idle_addresses(&self) {
        let now = Instant::now();
        let matters = |usage: &Usage| {
            usage.held != [0; 3]
                || !usage.wrong_codes.is_full(now)
                || !usage.stale_tokens.is_full(now)
        };
        lock(&self.0.known).retain(|_, usage| {
            usage.sought.clear();
            matters(usage)
        });
    }

    fn with<T>(&self, address: IpAddr, act: impl FnOnce(&mut Usage) -> T) -> T {
        let (count, minute) = (self.0.limits.wrong_codes_per_minute, Duration::from_secs(60));
        let whole = || RateLimit::new(count, minute, Instant::now());
        let new = || Usage {
            held: [0; 3],
            wrong_codes: whole(),
            stale_tokens: whole(),
            sought: HashSet::new(),
        };
        act(lock(&self.0.known).entry(subscriber(address)).or_insert_with(new))
    }
}

/// One IPv6 customer has a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Who is behind a request. Each proxy adds its peer to the header's end, and all before the last
/// address that is no trusted proxy may be invented.
pub(crate) fn sender(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut sender = peer;
    while proxies.contains(&sender.to_canonical())
        && let Some(hop) = hops.next().and_then(|hop| str::from_utf8(hop).ok()?.trim().parse().ok())
    {
        sender = hop;
    }
    sender
}

#[test]
fn by_default_the_header_is_believed_from_this_machine_alone() {
    let headers =
        HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), "192.0.2.1".parse().unwrap())]);
    let proxies = crate::Flags::default().proxy;
    let behind = |peer: &str| sender(peer.parse().unwrap(), &headers, &proxies).to_string();
    assert_eq!(["127.0.0.1", "::1", "::ffff:127.0.0.1"].map(behind), ["192.0.2.1"; 3]);
    assert_eq!(["192.168.1.5", "fe80::1"].map(behind), ["192.168.1.5", "fe80::1"]);
}
