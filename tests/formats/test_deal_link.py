"""A link shared from any release opens the same cards."""

import re

LINK_V1 = "/pyramid/deal/1ZabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY/?level=hard"
CARDS_V1 = (
    "Ks Ac 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ad 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd "
    "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs"
)


def test_a_version_1_link_opens_without_a_database(client):
    html = client.get(LINK_V1).text
    assert " ".join(re.findall(r'id="card-(\w+)"', html)) == CARDS_V1
    assert 'data-level="hard"' in html
