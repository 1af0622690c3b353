def test_json(cli):
    result = cli("react", "Zn + HCl", "--json")
    assert result.code == 0
    assert {key: result.json[key] for key in ("status", "reactants", "products", "coefficients", "ionic")} == {
        "status": "reacts",
        "reactants": ["Zn", "HCl"],
        "products": ["ZnCl2", "H2"],
        "coefficients": [1, 2, 1, 1],
        "ionic": "Zn(s) + 2H+(aq) -> Zn^2+(aq) + H2(g)",
    }


def test_no_reaction_is_no_failure_and_says_why_in_japanese(cli):
    result = cli("react", "銅 + 塩酸", "--lang", "ja", "--json")
    assert (result.code, result.json["status"], result.json["products"]) == (0, "none", [])
    assert "銅は水素よりイオンになりにくい" in result.json["reason"]
