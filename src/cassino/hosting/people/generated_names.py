"""The name that a player has until they choose one."""

import secrets

MANNERS = """
Amber Bold Brave Breezy Bright Brisk Calm Canny Cheerful Clever Copper Cosy Crimson Curious Dapper Daring
Deft Eager Emerald Fair Fleet Friendly Gallant Gentle Golden Graceful Happy Hazel Hearty Honest Indigo
Jaunty Jolly Keen Kindly Lively Lucky Mellow Merry Mighty Misty Nimble Noble Patient Plucky Quick Quiet
Radiant Rosy Serene Silver Snowy Spry Steady Sunny Swift Tidy Velvet Wise Witty
"""
CREATURES = """
Albatross Avocet Badger Bittern Crane Curlew Dolphin Dove Egret Falcon Finch Firefly Fox Gazelle Gecko
Hare Hedgehog Heron Ibex Ibis Jay Kestrel Kingfisher Koala Lapwing Lark Linnet Lynx Magpie Marlin Marten
Merlin Minnow Narwhal Ocelot Oriole Osprey Otter Owl Pelican Penguin Petrel Plover Puffin Quail Raven
Robin Salmon Sandpiper Seahorse Seal Sparrow Starling Stork Swan Tern Tiger Trout Turtle Wren
"""


def generated_name() -> str:
    return f"{secrets.choice(MANNERS.split())} {secrets.choice(CREATURES.split())}"


def is_generated(name: str) -> bool:
    manner, _, creature = name.partition(" ")
    return manner in MANNERS.split() and creature in CREATURES.split()
