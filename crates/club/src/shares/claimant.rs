//! Whom a piece of work is for, and the groups that it is counted against.

use std::net::{IpAddr, Ipv6Addr};

use qishe_table::UserId;
use serde::{Deserialize, Serialize};

/// One subscriber has all the addresses that begin with the same 64 bits.
const IPV6_PREFIX: u128 = u128::MAX << 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claimant {
    pub(crate) user: Option<UserId>,
    pub(crate) origin: Origin,
}

/// An address's members count apart from its guests, who therefore cannot crowd them out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// `None` for an admin, and for someone who has left.
    pub(crate) network: Option<IpAddr>,
    pub(crate) is_member: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Group {
    Person(UserId),
    Address(Origin),
    Guests,
    All,
}

impl Claimant {
    /// Someone who has not said who they are counts as a guest.
    pub fn at(address: IpAddr) -> Claimant {
        let network = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & IPV6_PREFIX).into(),
        };
        Claimant { user: None, origin: Origin { network: Some(network), is_member: false } }
    }

    pub(crate) fn known(
        user: UserId,
        address: Option<IpAddr>,
        is_member: bool,
        is_admin: bool,
    ) -> Claimant {
        let network = address.filter(|_| !is_admin).and_then(|it| Claimant::at(it).origin.network);
        Claimant { user: Some(user), origin: Origin { network, is_member: is_member || is_admin } }
    }

    pub(super) fn groups(self) -> impl Iterator<Item = Group> {
        let (person, address) = (self.user.map(Group::Person), Group::Address(self.origin));
        let guests = (!self.origin.is_member).then_some(Group::Guests);
        [person, Some(address), guests, Some(Group::All)].into_iter().flatten()
    }

    /// Sorting a queue by this, after `served` has had a turn, makes members and guests alternate,
    /// and addresses within each, and people within an address.
    pub(crate) fn likeness_to(self, served: Claimant) -> [bool; 3] {
        let (own, other) = (self.origin, served.origin);
        [own.is_member == other.is_member, own == other, self == served]
    }
}

#[cfg(test)]
impl Claimant {
    pub(crate) fn example(person: u8, address: u8, is_member: bool) -> Claimant {
        let address = IpAddr::from([192, 0, 2, address]);
        Claimant::known(UserId::from_random([person; 14]), Some(address), is_member, false)
    }
}

#[test]
fn all_of_one_subscribers_ipv6_addresses_count_as_one() {
    let [one, same, other] = ["2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"]
        .map(|address| address.parse().map(Claimant::at));
    assert!(one == same && one != other);
}
